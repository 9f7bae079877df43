import { element } from '@retro/page'
import { type ComponentChild, h, render } from 'preact'
import type { Beside } from '../shell/beside.js'
import type { Rivalry } from '../shell/rivalry.js'
import type { Term } from '../shell/sheet.js'
import { ChartView } from './chart-view.js'
import { line, list, sign } from './sheet-parts.js'

const BEST_ROWS = 5

export interface Panels extends Partial<Beside> {
  rival: Rivalry | undefined
  best: readonly { name: string; score: number }[]
  controls: string[]
}

function panel(kind: string, title: string, ...children: ComponentChild[]): ComponentChild {
  return h('section', { class: `panel ${kind}`, key: kind }, h('h2', null, title), children)
}

function rivalPanel({ name, score, points, seconds, isOut }: Rivalry): ComponentChild {
  const tone = points === 0 ? 'white' : points > 0 ? 'green' : 'red'
  return panel(
    'rival',
    'RIVAL',
    h('div', { class: 'who' }, sign('ghost'), line('p', { text: name })),
    line('p', { text: points === 0 ? 'LEVEL' : `${points > 0 ? '+' : ''}${points}`, tone, big: true }),
    seconds ? line('p', { text: `${Math.abs(seconds)} SEC ${seconds > 0 ? 'FASTER' : 'SLOWER'}` }) : null,
    line('p', { text: `${isOut ? 'OUT AT' : 'GOAL'} ${score}`, tone: 'dim' }),
  )
}

function bestPanel(best: Panels['best']): ComponentChild {
  const rows = best.map(({ name, score }) => h('li', null, h('span', null, name), h('b', null, score)))
  return panel('best', 'TOP SCORES', h('ol', null, rows))
}

function heldPanel(held: Term[]): ComponentChild {
  const emptyRack = [h('div', { class: 'sockets' }), line('p', { text: 'ONE IN EACH VAULT', tone: 'dim' })]
  return panel('held', 'UPGRADES', list('terms', held) || emptyRack)
}

/** A hint such as `FIRE: SPACE` becomes a name over a key. */
function controlsPanel(hints: string[]): ComponentChild {
  const rows = hints.flatMap((hint) => hint.split('  ')).map((hint) => hint.split(': '))
  return panel(
    'controls',
    'CONTROLS',
    rows.map(([name, keys]) => h('p', null, name, keys && h('kbd', null, keys))),
  )
}

/** Keeps the panels on both sides of the picture in step with the game. The live region says the same in words. */
export class PanelsView {
  readonly #root = element('panels', HTMLElement)
  readonly #chart = new ChartView()
  #shown = ''

  show(panels: Panels | undefined): void {
    const best = panels?.best.slice(0, BEST_ROWS).map(({ name, score }) => ({ name, score })) ?? []
    const shown = JSON.stringify([panels?.place, panels?.held, panels?.rival, panels?.controls, best])
    if (shown !== this.#shown) render(panels && this.#columns({ ...panels, best }), this.#root)
    this.#shown = shown
    if (panels?.chart) this.#chart.show(panels.chart)
  }

  #columns({ place, held, rival, best, controls }: Panels): ComponentChild {
    const map = place && panel('map', place, h('canvas', { ref: this.#chart.attach }))
    return [
      h('div', { class: 'side' }, map, rival ? rivalPanel(rival) : bestPanel(best)),
      h('div', { class: 'side' }, held ? heldPanel(held) : controlsPanel(controls)),
    ]
  }
}
