import { type ScoreSheet, SheetCounter, scoreSheet, TallyCounter, type TallyResult } from '@retro/tally'
import { TICKS_PER_SECOND } from '../common/units.js'
import type { HeistRobotKind } from './content/robots.js'
import type { Grade } from './events.js'
import type { Fight } from './fight/fight.js'
import { award, awardAll } from './fight/scoring.js'
import type { FloorRecord } from './state.js'

/** Seconds under par, shots that hit, loot found, and 1 of 1 if no life was lost. */
export type SheetLineId = 'time' | 'accuracy' | 'loot' | 'unhurt'

/** A floor being counted out, on two pages: the kills, and then the team's score sheet. */
export interface FloorTally {
  result: TallyResult<HeistRobotKind>
  counter: TallyCounter<HeistRobotKind>
  /** Null while the kills are showing. A game that is over has no sheet. */
  sheet: { result: ScoreSheet<SheetLineId, Grade>; counter: SheetCounter<SheetLineId, Grade> } | null
}

const KILLS_TIMING = { leadIn: 400, count: 50, rowGap: 150, totals: 250, bonus: 250, hold: 500, maxRow: 400 }
const SHEET_TIMING = { leadIn: 250, count: 40, rowGap: 150, totals: 250, bonus: 350, hold: 1000, maxRow: 400 }
const GRADES: Record<Grade, number> = { S: 2500, A: 2000, B: 1500, C: 900, D: 0 }

export function sheetFor(record: FloorRecord): ScoreSheet<SheetLineId, Grade> {
  const spare = Math.max(0, record.parSeconds - Math.floor(record.ticks / TICKS_PER_SECOND))
  return scoreSheet({
    lines: [
      { id: 'time', value: spare, each: 20 },
      { id: 'accuracy', value: record.hits, of: Math.max(1, record.shots), full: 800 },
      { id: 'loot', value: record.loot, of: record.lootInAll, full: 800, perfect: 500 },
      { id: 'unhurt', value: Number(record.livesLost === 0), of: 1, perfect: 500 },
    ],
    grades: GRADES,
  })
}

export function countKills(fight: Fight, result: FloorTally['result'], onDone: () => void): FloorTally {
  const counter = new TallyCounter(result, {
    timing: KILLS_TIMING,
    onCount: () => fight.emit({ type: 'tally-count' }),
    onBonus: ({ player, points }) => {
      fight.emit({ type: 'tally-bonus', player })
      award(fight, player, 'bonus', points)
    },
    onDone,
  })
  return { result, counter, sheet: null }
}

export function countSheet(fight: Fight, onDone: () => void): FloorTally['sheet'] {
  const result = sheetFor(fight.state.record)
  const counter = new SheetCounter(result, {
    timing: SHEET_TIMING,
    onTick: () => fight.emit({ type: 'tally-count' }),
    onTotals: () => awardAll(fight, 'sheet', result.total),
    onGrade: (grade) => fight.emit({ type: 'tally-grade', grade }),
    onDone,
  })
  return { result, counter }
}
