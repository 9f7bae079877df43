import { INPUTS, type Input } from './input.js'
import { TICK_MS } from './units.js'

/** A fresh press of fire skips to the totals. `previous` has each player's input code from the tick before. */
export function stepCounter(
  counter: { skip(): void; update(ms: number): void },
  inputs: readonly Input[],
  previous: readonly number[],
): void {
  if (inputs.some((input, player) => input.fire && !INPUTS[previous[player]].fire)) counter.skip()
  else counter.update(TICK_MS)
}
