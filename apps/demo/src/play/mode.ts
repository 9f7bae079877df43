import type { AnyRun, GameEvent, RunOptions, UpgradeId } from '@retro/rules'
import type { RobotArt } from '../art/robots/build.js'
import type { Music } from '../audio/music/band.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Sheet, Term } from '../shell/sheet.js'
import type { ModeName } from '../storage/mode-names.js'

/** A question that a run puts to its players, who answer with a cursor, a number key or a tap. */
export interface Choice {
  /** One for each player. */
  seats: readonly { cursor: number | null; status: string }[]
  /** There is one answer for the team, so shared keys may give it. */
  isShared?: boolean
}

/** What game over has to say of a run, besides its scores. */
export interface Ending {
  /** The wave, the floor or the round that each player reached. */
  waves: number[]
  /** By label, one for each player. */
  figures?: Record<string, number[]>
  /** What the team has earned the right to be called, and its figures by label. */
  standing?: string
  totals?: Record<string, string>
  upgrades?: readonly UpgradeId[]
  /** The options of a new run from where this one ended. */
  retry?: RunOptions | null
}

/** All that the screens need to know of one way to play. A mode is only ever given its own runs. */
export interface Mode<Played extends AnyRun = AnyRun> {
  name: ModeName
  rules: Played['rules']
  /** The two lines under the logo. */
  pitch: [string, string]
  spokenPitch: string
  /** Its robots, for the demo to show. */
  legend: { art: RobotArt; points: number }[]
  /** Where each showing of the demo starts, in turn. Without it, one game goes on. */
  showcase?: RunOptions['continued'][]
  /** How many ticks the picture stops for, by the event that stops it. */
  hitStops: Partial<Record<GameEvent['type'], number>>
  /** What a new game shows at this tick, and waits at, if nobody has moved by then. */
  briefing?: { tick: number; spoken: string; draw(context: DrawContext, run: Played, age: number): void }
  /** For a screen reader, while there is no lock. */
  describe(run: Played): string
  music(run: Played): Music | null
  ending(run: Played): Ending
  /** A choice other than the lock, and its buttons on an upright phone. */
  offer?(run: Played): (Choice & { sheet: Sheet }) | undefined
  /** The object that stands for that choice, until it is made. */
  openOffer?(run: Played): object | null
  /** Its tally has reached a grade, which waits for the players. */
  isGraded?(run: Played): boolean
  /** What the pause screen lists. */
  held?(run: Played): Term[]
}
