import { readFileSync } from 'node:fs'
import { startWorker } from '@retro/core/testing/start-worker'
import fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { durableRanks } from '../../src/durable-object.js'
import { Leaderboard } from '../../src/leaderboard.js'
import { expectFixture, expectLongFixture } from '../leaderboard/support/format-1.js'
import { swappingSuite } from '../leaderboard/support/moving-suite.js'
import { storeSuite } from '../leaderboard/support/store-suite.js'
import { remoteRanks } from './remote-ranks.js'

const ada = { player: 'ada', name: 'ADA', score: 1 }

let worker = null
beforeAll(async () => {
  worker = await startWorker(new URL('ranks-worker.ts', import.meta.url), 'Ranks')
  return () => worker.dispose()
}, 120_000)

describe('the suite', () => {
  storeSuite(() => remoteRanks(worker))
  swappingSuite(() => remoteRanks(worker))
})

test.each([
  ['ranks-format-1', expectFixture],
  ['ranks-format-1-long', expectLongFixture],
])('opens the tables of %s', async (name, expectBoard) => {
  const store = remoteRanks(worker)
  const dump = readFileSync(new URL(`../fixtures/${name}.sql`, import.meta.url), 'utf8')
  await store.object.sql(dump.replace(/^(PRAGMA|BEGIN|COMMIT).*$/gm, '').trim())
  await expectBoard(store)
})

test('a submit that fails halfway leaves nothing', async () => {
  const store = remoteRanks(worker)
  const board = new Leaderboard({ name: 'main', store, periods: ['all', 'day'], timeout: 60_000 })
  await board.submit(ada)
  await store.object.sql(`CREATE TRIGGER fault BEFORE INSERT ON retro_rows WHEN new.period = 2
    BEGIN SELECT raise(ABORT, 'fault'); END`)
  await expect(board.submit({ ...ada, player: 'bo' })).rejects.toThrow('fault')
  expect(await board.top()).toMatchObject({ total: 1, entries: [{ player: 'ada' }] })
})

test('among 10,000 players on two periods, no submit reads 300 rows or writes 20', async () => {
  const store = remoteRanks(worker)
  const options = {
    name: 'main',
    store,
    periods: ['all', 'day'],
    tieBreak: 'lowest',
    now: () => 0,
    timeout: 60_000,
  }
  const board = new Leaderboard(options)
  const scores = fc.sample(fc.noBias(fc.nat(1_000_000)), { numRuns: 10_500, seed: 4 })
  const submit = (index) =>
    board.submit({
      player: `p${index % 10_200}`,
      name: 'P',
      score: scores[index],
      tieBreak: 1,
      details: 1,
      data: 1,
      id: `${index}`,
    })
  await Promise.all(Array.from({ length: 10_000 }, (_, index) => submit(index)))
  const [counts, submits] = [[store.object.rows()], []]
  for (let index = 10_000; index < scores.length; index++) {
    submits.push(submit(index))
    counts.push(store.object.rows())
  }
  await Promise.all(submits)
  const rows = await Promise.all(counts)
  const most = (kind) => Math.max(...rows.slice(1).map((after, index) => after[kind] - rows[index][kind]))
  expect(most('read')).toSatisfy((count) => count > 10 && count < 300)
  expect(most('written')).toSatisfy((count) => count > 4 && count < 20)
})

test('refuses anything but the storage of a SQLite object', () => {
  for (const storage of [undefined, {}, { get() {} }])
    expect(() => durableRanks(storage)).toThrow('ctx.storage')
})
