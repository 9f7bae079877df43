import type { Probe, Retro } from '../probe.js'
import { boardProbes, calendarProbes, httpProbes } from './boards.js'
import { livesProbes } from './lives.js'
import { mazeProbes } from './mazes.js'
import { pathProbes } from './paths.js'
import { replayProbes } from './replays.js'
import { scoreProbes } from './scores.js'
import { tallyProbes } from './tally.js'
import { timelineProbes } from './timeline.js'
import { timerProbes } from './timer.js'

/** Those that run both in Node and in a page. `url` is the leaderboard's. */
export function probesForAnywhere(retro: Retro, url: string): Probe[] {
  return [
    ...[
      timerProbes,
      timelineProbes,
      livesProbes,
      tallyProbes,
      mazeProbes,
      pathProbes,
      scoreProbes,
      calendarProbes,
      replayProbes,
    ].flatMap((probes) => probes(retro)),
    ...boardProbes(retro, 'memory', retro.memoryRanks()),
    ...httpProbes(retro, url),
  ]
}
