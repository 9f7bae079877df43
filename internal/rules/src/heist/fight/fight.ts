import type { SharedLives } from '@retro/lives'
import type { Random } from '@retro/seeded-maze'
import type { Combo, Tally } from '@retro/tally'
import type { Cooldown, Countdown, TimeGroup } from '@retro/timer'
import type { Emit } from '../../common/events.js'
import type { HeistRobotKind } from '../content/robots.js'
import type { Loadout } from '../content/upgrades.js'
import type { HeistEvent } from '../events.js'
import type { HeistOptions } from '../options.js'
import type { HeistRobot, HeistState } from '../state.js'
import type { Survey } from './survey.js'

/** What a tick on a floor needs. */
export interface Fight {
  readonly options: HeistOptions
  readonly state: HeistState
  readonly loadout: Loadout
  readonly lives: SharedLives
  /** The robots' stream, which depends on who is playing. */
  readonly whims: Random
  readonly combo: Combo
  readonly kills: Tally<HeistRobotKind>
  /** One for each player. */
  readonly guns: Cooldown[]
  readonly shields: Cooldown[]
  readonly wardenClock: Countdown
  /** Robots, their shots and the lasers, which hurry on deep floors and crawl in slow motion. */
  readonly hostiles: TimeGroup
  readonly survey: Survey
  /** The robots on or just off the screen, found anew each tick. Some may have died since. */
  nearby: HeistRobot[]
  readonly emit: Emit<HeistEvent>
}
