import { TallyCounter, type TallyResult } from '@retro/tally'
import type { RobotKind } from '../common/robot-kinds.js'
import type { EmitClassic } from './events.js'
import { award, type Scoreboard } from './scoring.js'

// A recording counts ticks, so every kill must keep its own 100 ms.
const TIMING = { leadIn: 600, count: 100, rowGap: 350, totals: 400, bonus: 400, hold: 1500, maxRow: Infinity }

/** A wave's kills, being counted out. */
export interface WaveTally {
  result: TallyResult<RobotKind>
  counter: TallyCounter<RobotKind>
}

export function countOut(
  result: TallyResult<RobotKind>,
  scoreboard: Scoreboard,
  emit: EmitClassic,
  onDone: () => void,
): WaveTally {
  const counter = new TallyCounter(result, {
    timing: TIMING,
    onCount: () => emit({ type: 'tally-count' }),
    onBonus: ({ player, points }) => {
      emit({ type: 'tally-bonus', player })
      award(scoreboard, player, 'bonus', points)
    },
    onDone,
  })
  return { result, counter }
}
