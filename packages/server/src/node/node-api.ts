import { setTimeout } from 'node:timers/promises'
import { type Api, openApi } from '../api/api.js'
import type { Config } from '../config.js'
import { pacer } from '../limits/pace.js'
import { busy } from '../limits/try-later.js'
import type { Log } from '../log.js'
import { openStore } from './database/open-store.js'
import { Health } from './health.js'
import type { Settings } from './settings.js'
import { Verifier } from './threads/verifier.js'

export interface NodeApi {
  answer: Api
  /** Where the scores are kept. */
  place: string
  /** Begins no more requests, and waits for those that it has begun, even if their callers have gone. */
  settle(): Promise<void>
  /** Call it once it has settled. */
  close(): Promise<void>
}

export async function openNodeApi(
  boardsFile: string,
  config: Config,
  settings: Settings,
  log: Log,
): Promise<NodeApi> {
  const verifier = await Verifier.open(boardsFile, settings)
  const store = await openStore(config, settings, log).catch(async (error) => {
    await verifier.close()
    throw error
  })
  const health = new Health(store.ranks)
  let begun = 0
  let isStopping = false

  return {
    answer: openApi(config, {
      store,
      log,
      playersPerAddress: settings.playersPerAddress,
      accept: (claim, request, bill) => verifier.accept(claim, request, bill),
      async admit(_, work) {
        if (isStopping) throw busy()
        begun++
        return work().finally(() => begun--)
      },
      pace: pacer(),
      async health() {
        const { load } = verifier
        return { ok: await health.isOk(), ...load }
      },
      onFailure: () => health.doubt(),
    }),
    place: store.place,
    async settle() {
      isStopping = true
      while (begun > 0) await setTimeout(10)
    },
    async close() {
      await verifier.close()
      store.close()
    },
  }
}
