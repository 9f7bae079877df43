import type { LifeManagerSnapshot } from '@retro/lives'
import type { RandomSnapshot } from '@retro/seeded-maze'
import type { TallyCounterSnapshot, TallyResult, TallySnapshot } from '@retro/tally'
import type { CountdownSnapshot, SchedulerSnapshot } from '@retro/timer'
import type { RobotKind } from '../common/robot-kinds.js'
import type { LockSnapshot } from '../lock/lock.js'
import type { Cue, RunState } from './state.js'

export interface ClassicSnapshot {
  state: RunState
  random: RandomSnapshot
  lives: LifeManagerSnapshot[]
  kills: TallySnapshot
  cues: SchedulerSnapshot<Cue>
  wardenClock: CountdownSnapshot
  lock: LockSnapshot | null
  tally: { result: TallyResult<RobotKind>; counter: TallyCounterSnapshot } | null
}
