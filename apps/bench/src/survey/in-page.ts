// Bundled, and run in a page that has loaded the script builds.
import { grows, listOf, nothing, type Retro } from './probe.js'
import { probesForAnywhere } from './probes/index.js'
import { storeProbes } from './probes/scores.js'
import { type Timing, timeProbes } from './time-probes.js'
import { watchUse } from './watch-use.js'

export async function survey(url: string, only: string): Promise<{ timings: Timing[]; used: string[] }> {
  const { watched: retro, used } = watchUse<Retro>(Reflect.get(globalThis, 'Retro'))
  const probes = [
    ...probesForAnywhere(retro, url),
    ...storeProbes(retro, 'indexedDb', () => retro.indexedDb(crypto.randomUUID())),
    grows('indexedDbNames', 2, (calls) => () => Promise.all(listOf(calls, () => retro.indexedDbNames()))),
    ...storeProbes(retro, 'webStorage', () => retro.webStorage(crypto.randomUUID())),
    grows('everyFrame: start and stop', 10, (loops) => () => {
      for (const stop of listOf(loops, () => retro.everyFrame(nothing))) stop()
    }),
  ]
  return { timings: await timeProbes(probes, only), used: [...used] }
}
