import { battleCity, Tally, TallyCounter } from '@retro/tally'
import { defineComponent, h, shallowRef, triggerRef } from 'vue'
import { button, livePicture } from './controls.js'
import { useFrames } from './use-frames.js'

const KILLS = { basic: [6, 3], fast: [2, 4], power: [3, 0], armor: [1, 2] }
/** The heading, a row for each type, the total and the bonus. */
const LINES = 7

const tally = new Tally({ ...battleCity.rules, players: 2 })
for (const { id } of battleCity.rules.types) {
  for (const [player, count] of KILLS[id].entries()) if (count > 0) tally.record(player, id, { count })
}
const result = tally.result()

const line = (label: string, figures: readonly (number | string)[]): string =>
  label.padEnd(6) + figures.map((figure) => `${figure}`.padStart(12)).join('')

const killLine = (label: string, { kills, points }: { kills: number[]; points: number[] }): string =>
  line(
    label,
    kills.map((count, player) => `${count} = ${`${points[player]}`.padStart(4)}`),
  )

function linesOf({ rows, phase }: TallyCounter): string[] {
  const lines = [line('', ['Player 1', 'Player 2']), ...rows.map((row) => killLine(row.type, row))]
  if (phase === 'lead-in' || phase === 'counting') return lines
  lines.push(killLine('total', result))
  return phase === 'totals' ? lines : [...lines, line('bonus', result.bonus)]
}

export default defineComponent(() => {
  const counter = shallowRef(new TallyCounter(result))
  counter.value.skip()
  const count = (): void => {
    counter.value = new TallyCounter(result)
    counter.value.subscribe(() => triggerRef(counter))
  }
  useFrames((dt) => counter.value.update(dt))

  return () =>
    livePicture(
      [button('Count', count), button('Skip', () => counter.value.skip())],
      h('pre', { style: { minHeight: `${LINES}lh` } }, linesOf(counter.value).join('\n')),
    )
})
