import { type DurableStorage, durableRanks } from '@retro/highscores/durable-object'
import { within } from '../../../highscores/src/common/within.js'
import { CountedSql } from '../../../highscores/src/leaderboard/stores/sqlite/counted-sql.js'
import { acceptOf } from '../api/accept-of.js'
import { openApi } from '../api/api.js'
import type { Config } from '../config.js'
import { busy } from '../limits/try-later.js'
import { Turns } from '../limits/turns.js'
import { callOn, OPERATOR_ROUTE } from '../operator/operator.js'
import { stepMeter } from '../step-meter.js'
import { storeOn } from '../store.js'
import { Counts } from './counts.js'
import { log } from './log.js'
import { answerOperator } from './operator-route.js'
import { RowBudget } from './row-budget.js'

const DAY_SECONDS = 86_400
/** Clocks stand still here while code runs, so steps stand in for time. */
const STEPS_A_POINT = 10_000
const QUEUE = 256
/** For an `accept` that waits for something, as all other requests wait for it. */
const PATIENCE_MS = 5000

export interface ObjectState {
  storage: DurableStorage
}

/** It does one request at a time, so the rows and the steps that are counted meanwhile are that request's. */
export function openObject(
  config: Config,
  playersPerAddress: number,
  { storage }: ObjectState,
  secret: string | undefined,
): (request: Request) => Promise<Response> {
  const ranks = durableRanks(storage)
  const sql = new CountedSql(storage.sql)
  const counts = new Counts(sql)
  const store = storeOn({ place: 'the Durable Object', ranks, counter: counts.counter.bind(counts) }, config)
  const budget = new RowBudget(counts.counter('rows', DAY_SECONDS), [ranks, sql], playersPerAddress)
  const probes = counts.counter('health', DAY_SECONDS)
  const turns = new Turns(1, QUEUE)
  const meter = stepMeter()

  const answer = openApi(config, {
    store,
    log,
    playersPerAddress,
    admit: ({ address, isWrite }, work) =>
      turns.take({ address, order: 0 }, () => budget.spend(address, isWrite, work)),
    async accept(claim, { url, method, headers }, bill) {
      const before = meter.steps
      try {
        const judged = acceptOf(config, claim, new Request(url, { method, headers }))
        // Only the wait is the server's fault. What `accept` throws is passed on as it is.
        await within(PATIENCE_MS, Promise.allSettled([judged]), busy)
        return await judged
      } finally {
        bill.verifyingPoints += (meter.steps - before) / STEPS_A_POINT
      }
    },
    async health() {
      const ok = await probes.add('probe', 1).then(
        () => true,
        () => false,
      )
      return { ok, verifying: 0, waiting: turns.waiting }
    },
  })

  const token = secret?.trim()
  const operate = (name: string, args: unknown[]): Promise<unknown> =>
    turns.take({ address: 'operator', order: 0 }, () => callOn(store, name, args))
  return (request) =>
    token && new URL(request.url).pathname === `/api/${OPERATOR_ROUTE}`
      ? answerOperator(request, token, operate)
      : answer(request, request.headers.get('cf-connecting-ip') ?? '')
}
