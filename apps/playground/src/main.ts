import { element } from '@retro/page'
import { readAddress, writeAddress } from './address.js'
import { mazeView } from './maze-view.js'
import { puzzlesView } from './puzzles/puzzles-view.js'
import { roomsView } from './rooms-view.js'
import type { Settings } from './settings.js'

/** Browsers limit how often a page may rewrite its address, and a dragged slider would pass that. */
const ADDRESS_DELAY_MS = 150

const { settings, problems } = readAddress(location.search)
const views = { maze: mazeView(change), puzzles: puzzlesView(change), rooms: roomsView(change) }
const names = Object.keys(views) as Settings['view'][]
let addressTimer = 0

function show(): void {
  for (const name of names) {
    element(`${name}-view`, HTMLElement).hidden = name !== settings.view
    element(`show-${name}`, HTMLElement).ariaPressed = String(name === settings.view)
  }
  views[settings.view]({ ...settings })
  clearTimeout(addressTimer)
  addressTimer = window.setTimeout(
    () => history.replaceState(null, '', writeAddress(settings)),
    ADDRESS_DELAY_MS,
  )
}

function change(changes: Partial<Settings>): void {
  Object.assign(settings, changes)
  element('notice', HTMLElement).textContent = ''
  show()
}

for (const view of names) element(`show-${view}`, HTMLElement).onclick = () => change({ view })
element('notice', HTMLElement).textContent = problems.join('\n')
show()
