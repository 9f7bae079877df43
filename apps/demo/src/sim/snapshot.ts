import type { LifeManagerSnapshot } from '@retro/lives'
import type { RandomSnapshot } from '@retro/seeded-maze'
import type { TallyCounterSnapshot, TallyResult, TallySnapshot } from '@retro/tally'
import type { CountdownSnapshot, SchedulerSnapshot } from '@retro/timer'
import type { Cue } from './cues.js'
import { layoutOf } from './layout.js'
import { Lock, type LockSnapshot } from './lock.js'
import type { RobotKind } from './robot-kinds.js'
import type { Run } from './run.js'
import type { RunState } from './state.js'
import { countOf } from './tally-stage.js'

export interface RunSnapshot {
  state: RunState
  random: RandomSnapshot
  lives: LifeManagerSnapshot[]
  tally: TallySnapshot
  cues: SchedulerSnapshot<Cue>
  wardenClock: CountdownSnapshot
  lock: LockSnapshot | null
  count: { result: TallyResult<RobotKind>; counter: TallyCounterSnapshot } | null
}

function copy<T>(data: T): T {
  return JSON.parse(JSON.stringify(data))
}

/** The whole run as plain data, which later ticks do not alter. */
export function snapshotRun(run: Run): RunSnapshot {
  return {
    state: copy(run.state),
    random: run.random.snapshot(),
    lives: run.lives.map((lives) => lives.snapshot()),
    tally: run.tally.snapshot(),
    cues: run.cues.snapshot(),
    wardenClock: run.wardenClock.snapshot(),
    lock: run.lock && { state: copy(run.lock.state), clock: run.lock.clock.snapshot() },
    count: run.count && { result: run.count.result, counter: run.count.counter.snapshot() },
  }
}

/** Puts a run that was built with the same options back to a snapshot. */
export function restoreRun(run: Run, snapshot: RunSnapshot): void {
  run.state = copy(snapshot.state)
  run.layout = layoutOf(run.state.place)
  run.random.restore(snapshot.random)
  for (const [player, lives] of run.lives.entries()) lives.restore(snapshot.lives[player])
  run.tally.restore(snapshot.tally)
  run.cues.restore(snapshot.cues)
  run.wardenClock.restore(snapshot.wardenClock)

  run.lock = null
  if (snapshot.lock) {
    run.lock = new Lock(copy(snapshot.lock.state), run.emit)
    run.lock.clock.restore(snapshot.lock.clock)
  }
  run.count = null
  if (snapshot.count) {
    run.count = countOf(run, snapshot.count.result)
    run.count.counter.restore(snapshot.count.counter)
  }
}
