import { steer } from 'deadbolt/sim/input'
import { EXPERT } from 'deadbolt/sim/pilot/skills'
import { Playback } from 'deadbolt/sim/replay/playback'
import { verify } from 'deadbolt/sim/replay/verify'
import { beginRoom } from 'deadbolt/sim/room/room-stage'
import { Run } from 'deadbolt/sim/run'
import { restoreRun, snapshotRun } from 'deadbolt/sim/snapshot'
import { TICK_MS } from 'deadbolt/sim/units'
import { playOut } from 'deadbolt/tools/play-out'
import { median, time } from '../measure.js'
import { report } from '../report.js'

const ROUNDS = 9
/** Every cell that is not by the door. */
const FULL_ROOM = 9
const STRETCH_TICKS = 30
const STRETCHES = 500

/** Two players firing, and a full room of robots walking and firing back. */
function fullRoom(): Run {
  for (let seed = 0; ; seed++) {
    const run = new Run({ seed: `${seed}`, players: 2 })
    run.state.sector = 10
    beginRoom(run)
    for (const lives of run.lives) lives.protect(60_000)
    while (run.state.tick < 150) run.step([steer(0, -1, true), steer(0, 1, true)])
    if (run.state.room.robots.length >= FULL_ROOM && run.state.room.shots.length >= 4) return run
  }
}

export function measureTick(): void {
  const run = fullRoom()
  const start = snapshotRun(run)
  const inputs = [steer(0, -1, true), steer(0, 1, true)]
  const stretchMs = Array.from({ length: STRETCHES }, () => {
    restoreRun(run, start)
    const began = performance.now()
    for (let tick = 0; tick < STRETCH_TICKS; tick++) run.step(inputs)
    return performance.now() - began
  })
  const tickMs = median(stretchMs) / STRETCH_TICKS
  report({
    work: `a tick with ${start.state.room.robots.length} robots and two players`,
    measured: `${(tickMs * 1000).toFixed(1)} µs, ${((tickMs / TICK_MS) * 100).toFixed(3)}% of a frame`,
    target: 'under 1%',
    met: tickMs < TICK_MS / 100,
  })
}

export function measureVerifying(): void {
  const recorder = playOut({ seed: 'verify', skills: [EXPERT, EXPERT] })
  const recording = recorder.toRecording()
  const playedMs = recorder.run.state.tick * TICK_MS
  const ratios = Array.from({ length: ROUNDS }, () => {
    const { ms, result } = time(() => () => verify(new Playback(recording)))
    if (result.problem) throw new Error(result.problem)
    return playedMs / ms
  })
  report({
    work: `verifying a two-player run of ${(playedMs / 1000).toFixed(0)} s`,
    measured: `${median(ratios).toFixed(0)} times real time, ${ratios[0].toFixed(0)} the first time`,
    target: '1000 times',
    met: median(ratios) >= 1000,
  })
}
