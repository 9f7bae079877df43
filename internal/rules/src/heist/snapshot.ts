import type { SharedLivesSnapshot } from '@retro/lives'
import type { RandomSnapshot } from '@retro/seeded-maze'
import type { ComboSnapshot, TallyCounterSnapshot } from '@retro/tally'
import type { CooldownSnapshot, TimelineSnapshot } from '@retro/timer'
import type { ShellSnapshot } from '../shell/shell.js'
import type { HeistRobotKind } from './content/robots.js'
import type { HeistEvent } from './events.js'
import type { FloorTally } from './floor-tally.js'
import type { Cue } from './stages.js'
import type { HeistState } from './state.js'

export interface Heist {
  state: HeistState
  event: HeistEvent
  cue: Cue
  robot: HeistRobotKind
  tally: FloorTally
}

export interface HeistSnapshot extends ShellSnapshot<Heist> {
  whims: RandomSnapshot
  lives: SharedLivesSnapshot
  combo: ComboSnapshot
  guns: CooldownSnapshot[]
  shields: CooldownSnapshot[]
  lasers: TimelineSnapshot
  tally: {
    result: FloorTally['result']
    counter: TallyCounterSnapshot
    sheet: TallyCounterSnapshot | null
  } | null
}
