import { TallyCounter, type TallyResult } from '@retro/tally'
import { INPUTS, type Input } from './input.js'
import type { RobotKind } from './robot-kinds.js'
import { beginRoom } from './room/room-stage.js'
import type { Run } from './run.js'
import { award } from './scoring.js'
import { TICK_MS } from './units.js'

const TIMING = { leadIn: 600, count: 100, rowGap: 350, totals: 400, bonus: 400, hold: 1500 }
/** The totals stay up this long even after a skip, to be read and to let go of the trigger. */
const LAST_LOOK_MS = 800

export interface Count {
  result: TallyResult<RobotKind>
  counter: TallyCounter<RobotKind>
}

export function countOf(run: Run, result: TallyResult<RobotKind>): Count {
  const counter = new TallyCounter(result, {
    timing: TIMING,
    onCount: () => run.emit({ type: 'tally-count' }),
    onBonus: ({ player, points }) => {
      run.emit({ type: 'tally-bonus', player })
      award(run, player, points)
    },
    onDone: () => run.cues.after(LAST_LOOK_MS, 'end-tally'),
  })
  return { result, counter }
}

export function beginTally(run: Run): void {
  const alive = run.lives.map((lives) => lives.remaining > 0)
  run.enter('tally')
  run.count = countOf(run, run.tally.result({ alive, gameOver: run.state.over }))
}

export function stepTally({ state }: Run, { counter }: Count, inputs: readonly Input[]): void {
  if (inputs.some((input, player) => input.fire && !INPUTS[state.held[player]].fire)) counter.skip()
  else counter.update(TICK_MS)
}

export function endTally(run: Run): void {
  const { state } = run
  if (state.over) {
    state.stage = 'done'
    return
  }
  state.sector++
  state.roomsPassed = 0
  state.roomsCleared = 0
  run.tally.reset()
  beginRoom(run)
}
