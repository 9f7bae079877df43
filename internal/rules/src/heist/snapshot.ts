import type { SharedLivesSnapshot } from '@retro/lives'
import type { RandomSnapshot } from '@retro/seeded-maze'
import type { ComboSnapshot, TallyCounterSnapshot, TallySnapshot } from '@retro/tally'
import type { CooldownSnapshot, CountdownSnapshot, SchedulerSnapshot, TimelineSnapshot } from '@retro/timer'
import type { LockSnapshot } from '../lock/lock.js'
import type { HeistEvent } from './events.js'
import type { FloorTally } from './floor-tally.js'
import type { Cue } from './stages.js'
import type { HeistState } from './state.js'

export interface HeistSnapshot {
  state: HeistState
  whims: RandomSnapshot
  lives: SharedLivesSnapshot
  combo: ComboSnapshot
  kills: TallySnapshot
  guns: CooldownSnapshot[]
  shields: CooldownSnapshot[]
  wardenClock: CountdownSnapshot
  lasers: TimelineSnapshot
  cues: SchedulerSnapshot<Cue>
  /** Those not yet reported, which is none after the first tick. */
  events: HeistEvent[]
  lock: LockSnapshot | null
  tally: {
    result: FloorTally['result']
    counter: TallyCounterSnapshot
    sheet: TallyCounterSnapshot | null
  } | null
}
