import { memory } from '@retro/highscores'
import { connect } from '@retro/highscores/client'
import { Leaderboard, memoryRanks } from '@retro/highscores/leaderboard'
import { leaderboardHandler } from '@retro/highscores/server'
import { Recorder } from '@retro/replay'
import { replayed } from '@retro/server'
import { expect, onTestFinished, test, vi } from 'vitest'
import { darts } from '../testing/darts.js'
import { namesOn, Player, read, serveHere } from './support.js'

/** Puts a plain handler in the place of `fetch`, and gives an address for it. */
function handleHere(options) {
  const handle = leaderboardHandler(options)
  vi.stubGlobal('fetch', (url, init) => handle(new Request(url, init)))
  onTestFinished(() => void vi.unstubAllGlobals())
  return 'http://board.invalid/'
}

test('ranks what the replay earns, whatever is claimed, and keeps its replay private and with nothing added', async () => {
  const { url } = await serveHere()
  const [ada, bo] = [new Player('ADA', 'runs'), new Player('BO', 'runs')]
  await ada.submit(url, {
    score: 999,
    tieBreak: 0,
    details: 'mine',
    data: { ...ada.run({}, 5), note: 'hello' },
  })
  await bo.submit(url, { data: bo.run() })
  expect((await read(url, 'top', { board: 'runs' })).entries).toMatchObject([
    { name: 'BO', score: 60, tieBreak: 3 },
    { name: 'ADA', score: 60, tieBreak: 8, details: { seed: 'any' } },
  ])
  expect((await ada.post(url, 'get', { player: ada.id })).entry.data).toEqual(ada.run({}, 5))
  expect((await bo.post(url, 'get', { player: ada.id })).entry).not.toHaveProperty('data')
})

test('refuses with a reason, and stores nothing', async () => {
  const { url } = await serveHere()
  const ada = new Player('ADA', 'runs')
  const run = ada.run()
  for (const [fields, reason] of [
    ...[undefined, null, 7, [], {}].map((data) => [{ data }, 'needs its replay: send']),
    [{ data: JSON.stringify(run) }, 'not its JSON text'],
    [{ data: new Player().run() }, 'another player'],
    [{ data: ada.run({ player: undefined }) }, 'give the Recorder'],
    [{ data: ada.run({ options: { darts: 9 } }) }, 'options'],
    [{ data: { ...run, result: { ...run.result, score: 180 } } }, 'earns 60'],
    [{ data: { ...run, rules: 'darts 0' } }, 'darts 0.*Update the game'],
    [{ data: { ...run, inputs: {} } }, 'damaged'],
    [{ data: ada.run({ seed: '2027-01-02' }), board: 'daily' }, /seed is "daily-\d+"/],
    [{ data: run, name: 'SH1T' }, 'cannot go on the board'],
    [{ data: run, name: 'ADMIN' }, 'taken'],
  ])
    expect(await ada.submit(url, fields)).toMatchObject({ status: 422, error: expect.stringMatching(reason) })
  expect(await namesOn(url, { board: 'runs' })).toEqual([])
})

test("a daily run counts for the board's day of its seed, from its first moment to the last of the next day", async () => {
  const { url } = await serveHere()
  onTestFinished(() => vi.useRealTimers())
  const begins = Date.parse('2027-03-10T04:00+09:00')
  const day = 86_400_000
  const ada = new Player('ADA', 'daily')
  const data = ada.run({ seed: `daily-${Date.UTC(2027, 2, 10) / day}` })
  const sendAt = async (time) => {
    vi.setSystemTime(time)
    await ada.post(url, 'remove', {})
    return (await ada.submit(url, { data })).error ?? namesOn(url, { board: 'daily', at: begins })
  }
  expect(await sendAt(begins - 1)).toMatch('has not begun')
  expect(await sendAt(begins)).toEqual(['ADA'])
  expect(await sendAt(begins + 2 * day - 1)).toEqual(['ADA'])
  expect(await namesOn(url, { board: 'daily' })).toEqual([])
  expect(await sendAt(begins + 2 * day)).toMatch('has closed')
})

test('is the accept of a plain handler too, and ranks the options that its test passes', async () => {
  const url = handleHere({
    boards: [new Leaderboard({ name: 'main', store: memoryRanks() })],
    accept: replayed(darts, { options: ({ darts }) => darts <= 5 }),
  })
  const ada = new Player()
  const send = (options) => ada.submit(url, { data: ada.run({ options }) })
  expect((await send({ darts: 5 })).standings.all.score).toBe(100)
  for (const options of [{ darts: 6 }, null, undefined]) expect((await send(options)).status).toBe(422)
  expect(() => replayed(darts, { dialy: true })).toThrow('daily or options')
})

test('a result without the tie-break that its board needs is the fault of the server, so the game keeps the run', async () => {
  const rules = { ...darts, start: () => ({ step() {}, result: { score: 1 } }) }
  const url = handleHere({
    boards: [new Leaderboard({ name: 'main', tieBreak: 'lowest', store: memoryRanks() })],
    accept: replayed(rules),
    onError() {},
  })
  const ada = new Player()
  const data = new Recorder(rules, { seed: 'any', player: ada.id }).replay()
  expect(await ada.submit(url, { data })).toMatchObject({ status: 500, code: 'failed' })
})

test('a sum counts a run once, under any id and however its JSON is laid out', async () => {
  const url = handleHere({
    boards: [new Leaderboard({ name: 'main', keep: 'sum', store: memoryRanks() })],
    accept: replayed(darts),
  })
  const ada = new Player()
  const run = ada.run()
  const reordered = { ...run, inputs: Object.fromEntries(Object.entries(run.inputs).reverse()) }
  const sums = []
  for (const [id, data] of [run, run, reordered, ada.run({}, 1), ada.run({ seed: 'other' })].entries())
    sums.push((await ada.submit(url, { id: `${id}`, data })).standings.all.score)
  expect(sums).toEqual([60, 60, 60, 120, 180])
})

test('a run that goes to two boards is played once, and a changed copy of it is not believed', () => {
  const rules = { ...darts, start: vi.fn(darts.start) }
  const ada = new Player()
  const claim = { board: 'main', player: ada.id, data: ada.run() }
  const [first, second] = [replayed(rules), replayed(rules)]
  expect(first(claim)).toEqual(second({ ...claim, board: 'daily' }))
  expect(rules.start).toHaveBeenCalledOnce()
  const raised = { ...claim.data, result: { ...claim.data.result, score: 180 } }
  for (const board of ['main', 'daily'])
    expect(() => second({ ...claim, board, data: raised })).toThrow('earns 60')
  expect(() => replayed({ ...darts, name: 'darts 2' })({ ...claim, board: 'daily' })).toThrow('darts 2')
})

test('a run under rules that the server may yet get is refused for now, and for good after a week', async () => {
  const { url } = await serveHere()
  const ada = new Player('ADA', 'runs')
  const week = 7 * 86_400_000
  for (const rules of ['darts 2', 'darts 10', 'darts with wind', 'arrows 0']) {
    const data = { ...ada.run({ options: { wind: 1 } }), rules }
    expect((await ada.submit(url, { data, age: week - 1000 })).status).toBe(501)
    expect((await ada.submit(url, { data, age: week + 1 })).status).toBe(422)
  }
})

test('a game that is deployed before its server loses no run, and one that is never deployed holds up none', async () => {
  const boards = [new Leaderboard({ name: 'main', keep: 'latest', tieBreak: 'lowest', store: memoryRanks() })]
  const deploy = (name) => handleHere({ boards, accept: replayed({ ...darts, name }) })
  const online = await connect({ url: deploy('darts 9'), board: 'main', storage: memory() })
  onTestFinished(() => online.close())
  let idle = 0
  const play = async (rules, seed) => {
    const data = { ...new Player().run({ player: online.player, seed }, idle++), rules }
    return (await online.submit({ name: 'ADA', score: 60, data })).status
  }
  expect(await play('darts beta', 'never')).toBe('queued')
  expect(await play('darts 10', 'first')).toBe('queued')
  expect(await play('darts 10', 'second')).toBe('queued')
  expect(online.problem.message).toMatch('waits for the server')
  deploy('darts 10')
  await online.flush()
  expect([online.pending, (await online.get(online.player)).details.seed]).toEqual([1, 'second'])
  expect(await play('darts 10', 'third')).toBe('ranked')
  expect(await play('darts 9', 'old')).toBe('refused')
})
