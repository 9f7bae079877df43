import type { ScoreSheet, SheetCounter, TallyCounter, TallyResult } from '@retro/tally'
import type { HeistRobotKind } from './content/robots.js'
import type { Grade } from './events.js'

/** Seconds under par, shots that hit, loot found, and 1 of 1 if no life was lost. */
export type SheetLineId = 'time' | 'accuracy' | 'loot' | 'unhurt'

/** A floor being counted out, on two pages: the kills, and then the team's score sheet. */
export interface FloorTally {
  result: TallyResult<HeistRobotKind>
  counter: TallyCounter<HeistRobotKind>
  /** Null while the kills are showing. A game that is over has no sheet. */
  sheet: { result: ScoreSheet<SheetLineId, Grade>; counter: SheetCounter<SheetLineId, Grade> } | null
}
