import type { LifeManagerSnapshot } from '@retro/lives'
import type { RandomSnapshot } from '@retro/seeded-maze'
import type { TallyCounterSnapshot, TallyResult } from '@retro/tally'
import type { RobotKind } from '../common/robot-kinds.js'
import type { ShellSnapshot } from '../shell/shell.js'
import type { ClassicEvent } from './events.js'
import type { Cue, RunState } from './state.js'
import type { WaveTally } from './wave-tally.js'

export interface Classic {
  state: RunState
  event: ClassicEvent
  cue: Cue
  robot: RobotKind
  tally: WaveTally
}

export interface ClassicSnapshot extends ShellSnapshot<Classic> {
  random: RandomSnapshot
  lives: LifeManagerSnapshot[]
  tally: { result: TallyResult<RobotKind>; counter: TallyCounterSnapshot } | null
}
