import {
  ClassicRun,
  EXPERT,
  playOut,
  recordingOf,
  SUBPIXELS,
  steer,
  TICK_MS,
  verifyReplay,
} from '@retro/rules'
import { median, timeRounds } from '../measure.js'
import { report } from '../report.js'

const ROUNDS = 9
const TIMES_REAL_TIME = 4000
/** Every cell that is not by the door. */
const FULL_ROOM = 9
const BEYOND_THE_EAST_DOOR = 256 * SUBPIXELS
const STRETCH_TICKS = 30
const STRETCHES = 500

/** Two players firing, and a full room of robots walking and firing back. */
function fullRoom(): ClassicRun {
  for (let seed = 0; ; seed++) {
    const run = new ClassicRun({ seed: `${seed}`, players: 2 })
    // A late wave's room is next, and the first player is already through its door.
    run.state.wave = 10
    run.state.players[0].x = BEYOND_THE_EAST_DOOR
    while (run.state.tick < 200) {
      for (const lives of run.lives) lives.protect(60_000)
      run.step([steer(0, -1, true), steer(0, 1, true)])
    }
    if (run.state.room.robots.length >= FULL_ROOM && run.state.room.shots.length >= 4) return run
  }
}

export function measureTick(): void {
  const run = fullRoom()
  const start = run.snapshot()
  const inputs = [steer(0, -1, true), steer(0, 1, true)]
  const stretchMs = Array.from({ length: STRETCHES }, () => {
    run.restore(start)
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

export async function measureVerifying(): Promise<void> {
  const recorder = playOut({ seed: 'verify', skills: [EXPERT, EXPERT] })
  const text = JSON.stringify(recordingOf(recorder))
  const playedMs = recorder.game.run.state.tick * TICK_MS
  const ratios = (await timeRounds(ROUNDS, () => () => verifyReplay(text))).map((ms) => playedMs / ms)
  report({
    work: `verifying a two-player run of ${(playedMs / 1000).toFixed(0)} s`,
    measured: `${median(ratios).toFixed(0)} times real time, ${ratios[0].toFixed(0)} the first time`,
    target: `${TIMES_REAL_TIME} times`,
    met: median(ratios) >= TIMES_REAL_TIME,
  })
}
