import { expect, test, vi } from 'vitest'
import { memory } from '../../src/index.js'
import { Leaderboard, memoryRanks } from '../../src/leaderboard.js'
import { ada, down, setUp } from './players.js'

const run = { ...ada, tieBreak: 61.5, details: { ship: 'wasp' }, data: 'replay' }

async function setUpTimed(serverOptions) {
  const board = new Leaderboard({ name: 'main', store: memoryRanks(), tieBreak: 'lowest', dayStartsAt: 4 })
  const onError = vi.fn()
  return { board, onError, ...(await setUp({ boards: [board], onError, ...serverOptions })) }
}

test('a queued score keeps its tie-break and details through a reload, and lists show them but not its data', async () => {
  const { site, open } = await setUpTimed()
  await (await open({ storage: memory() })).submit({ ...ada, tieBreak: 70 })
  site.fault = down
  const before = await open()
  const details = { ...run.details }
  const submitted = before.submit({ ...run, details })
  details.ship = 'changed afterwards'
  expect((await submitted).status).toBe('queued')
  before.close()

  site.fault = null
  const onRanked = vi.fn()
  const online = await open({ onRanked })
  await online.flush()
  expect(onRanked).toHaveBeenCalledWith({
    ...run,
    standings: { all: { rank: 1, score: 5, total: 2, improved: true } },
  })
  await online.rename('EVE')
  const entry = {
    rank: 1,
    player: online.player,
    name: 'EVE',
    score: 5,
    date: expect.any(Number),
    tieBreak: 61.5,
    details: run.details,
  }
  for (const page of [await online.top(), await online.around(), await online.among([online.player])])
    expect([page.entries[0], page.startsAt, page.endsAt]).toEqual([entry, null, null])
})

test("accept sees the claim's own and the board's day, and only what it returns is stored", async () => {
  const accept = vi.fn(({ score }) => ({ score, tieBreak: 99 }))
  const { board, open } = await setUpTimed({ accept })
  const online = await open()
  await online.submit(run)
  const [claim] = accept.mock.lastCall
  expect(claim).toMatchObject(run)
  expect(new Date(claim.today.startsAt).getUTCHours()).toBe(4)
  expect((await board.top()).entries[0]).toSatisfy(({ tieBreak, details }) => tieBreak === 99 && !details)
})

test('a score sent with no tie-break is refused, but one whose accept forgets it is kept', async () => {
  const trusting = await setUpTimed()
  expect(await (await trusting.open()).submit(ada)).toEqual({
    status: 'refused',
    reason: 'this board needs a tieBreak with each score',
  })
  const { open, onError } = await setUpTimed({ accept: ({ score }) => ({ score }) })
  expect((await (await open()).submit(run)).status).toBe('queued')
  expect(onError.mock.lastCall[0].message).toBe('accept must return a tieBreak for the board "main"')
})

test('details may be 512 bytes, and a board with no tie-break ignores one', async () => {
  const { site, open } = await setUp()
  const online = await open()
  await expect(online.submit({ ...ada, details: 'é'.repeat(256) })).rejects.toThrow('at most 512 bytes')
  await expect(online.submit({ ...ada, tieBreak: Number.NaN })).rejects.toThrow('tieBreak')
  await online.submit({ ...run, details: 'é'.repeat(255) })
  const { details, ...entry } = await site.board.get(online.player)
  expect([details.length, 'tieBreak' in entry]).toEqual([255, false])
})

test('a Refusal from another copy of the package is known by its name', async () => {
  const accept = () => Promise.reject(Object.assign(new Error('no'), { name: 'Refusal', status: 422 }))
  const { open } = await setUp({ accept })
  expect(await (await open()).submit(ada)).toEqual({ status: 'refused', reason: 'no' })
})
