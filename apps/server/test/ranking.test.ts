import { once } from 'node:events'
import { request } from 'node:http'
import { setTimeout } from 'node:timers/promises'
import { BEGINNER, CLASSIC_RULES, DAY_MS, dailySeed, dayOf, verifyReplay } from '@retro/rules'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Player, paddedRun } from '../testing/player.js'
import { givenUp, idleFor, inFormat1, namesOn, read, serveHere } from './support.js'

const NOON = Date.UTC(2027, 2, 10, 12)
const TODAY = dayOf(NOON)

function setClock(now) {
  vi.setSystemTime(now)
  onTestFinished(() => vi.useRealTimers())
}

test('ranks a run once, and gives anyone its replay with nothing added', async () => {
  const { url, logged } = await serveHere()
  const ada = new Player('<b>ADA</b>')
  const run = ada.run()
  const padded = { ...run, note: 'hello', options: { ...run.options, note: 'hello' } }
  const first = { rank: 1, score: run.scores[0], total: 1, improved: true }
  for (let time = 0; time < 2; time++)
    expect((await ada.submit(url, padded, { id: 'run-1' })).standings).toEqual({ all: first, week: first })

  const { entry } = await read(url, 'get', { player: ada.id })
  expect(entry.name).toBe('<b>ADA</b>')
  expect(verifyReplay(JSON.stringify(entry.data))).toEqual(run)
  expect(logged.filter((line) => line.includes(ada.id))).toHaveLength(1)
  expect(logged.join()).not.toContain(ada.secret)

  await ada.post(url, 'remove', {})
  expect(await namesOn(url)).toEqual([])
})

test('ranks a run of format 1, as a page that is not yet updated sends it', async () => {
  const { url } = await serveHere()
  const ada = new Player()
  const run = ada.run()
  expect((await ada.submit(url, inFormat1(run))).standings.all.score).toBe(run.scores[0])
  expect((await read(url, 'get', { player: ada.id })).entry.data).toEqual(run)
})

test('a daily run counts for the day of its seed, from its first moment to the last of the next day', async () => {
  const { url } = await serveHere()
  const ada = new Player()
  const run = ada.run(dailySeed(TODAY))
  const sendAt = async (time) => {
    setClock(time)
    await ada.post(url, 'remove', { board: 'daily' })
    const { error } = await ada.submit(url, run, { board: 'daily' })
    return error ?? namesOn(url, { board: 'daily', at: NOON })
  }
  expect(await sendAt(TODAY * DAY_MS - 1)).toMatch('has not begun')
  expect(await sendAt(TODAY * DAY_MS)).toEqual(['ADA'])
  expect(await sendAt((TODAY + 2) * DAY_MS - 1)).toEqual(['ADA'])
  expect(await namesOn(url, { board: 'daily' })).toEqual([])
  expect(await sendAt((TODAY + 2) * DAY_MS)).toMatch('has closed')
})

test('refuses with a reason, and stores nothing', async () => {
  setClock(NOON)
  const { url, logged } = await serveHere()
  const [ada, bo] = [new Player(), new Player('BO')]
  const seed = dailySeed(TODAY)
  const [run, stolen] = [ada.run(seed), bo.run(seed, 120)]
  const [score] = run.scores
  const withInputs = (track) => ({ data: { ...inFormat1(run), inputs: [track] } })

  const cases = [
    [{ score, data: undefined }, 'needs its recording'],
    [{ score: score + 1, data: run }, 'not the one in its recording'],
    [{ data: { ...run, scores: [score + 1] } }, `claims ${score + 1}`],
    [{ data: stolen }, 'another player'],
    [{ data: { ...stolen, player: ada.id } }, /claims|stop before|go on after/],
    [{ data: ada.run(dailySeed(TODAY + 1)) }, 'has not begun'],
    [{ data: givenUp(ada, { rules: CLASSIC_RULES }) }, 'not rules 1'],
    [{ data: { ...run, rules: 'deadbolt 0' } }, 'Update the game'],
    [{ data: givenUp(ada, { continued: { floor: 2, upgrades: [] } }) }, 'Continued'],
    [{ data: givenUp(ada, { skills: [BEGINNER, BEGINNER] }) }, 'Two-player'],
    ...[null, 7, 'junk', [], {}].map((data) => [{ score, data }, 'not a Deadbolt replay']),
    [withInputs('?!'), 'damaged'],
    [withInputs(`${inFormat1(run).inputs[0]}a`), 'go on after'],
    [withInputs(idleFor(121)), 'too long'],
    [withInputs('am'.repeat(130_001)), 'too long'],
    [withInputs('ab'.repeat(140_000)), 'at most 262144 bytes'],
    [withInputs('ab'.repeat(200_000)), 'body must be at most'],
    [{ data: run, name: 'SH1THEAD' }, 'That name'],
  ]
  for (const board of ['daily', 'heist']) {
    for (const [fields, reason] of cases) {
      const { status, error } = await ada.post(url, 'submit', {
        board,
        score: fields.data?.scores?.[0],
        ...fields,
      })
      expect(error).toMatch(reason)
      expect([400, 413, 422]).toContain(status)
    }
    expect(await read(url, 'top', { board })).toMatchObject({ entries: [], total: 0 })
  }
  expect((await ada.submit(url, ada.run(), { board: 'daily' })).error).toMatch('not a daily heist')
  expect((await ada.post(url, 'rename', { name: 'SH1THEAD' })).error).toMatch('That name')
  expect((await read(url, 'top', { board: 'bans' })).code).toBe('unknown-board')
  expect(logged.join()).not.toContain(ada.secret)
})

test('a full queue says to try later', async () => {
  const { url } = await serveHere({ queue: 1 })
  const ada = new Player()
  const [run, ...others] = Array.from({ length: 13 }, (_, index) => ada.run(`seed ${index}`, 30))
  const replies = await Promise.all(others.map((other) => ada.submit(url, other)))
  expect(new Set(replies.map(({ status, retryAfter }) => `${status} ${retryAfter}`))).toEqual(
    new Set(['200 0', '503 5']),
  )
  expect((await ada.submit(url, run)).status).toBe(200)
})

test('a worker is killed at the time limit, and another takes the next run', async () => {
  const { url } = await serveHere({ timeLimit: 1 })
  const ada = new Player()
  const runs = [ada.run('one', 30), ada.run('two', 30)]
  for (const { status, error } of await Promise.all(runs.map((run) => ada.submit(url, run))))
    expect([status, error]).toEqual([422, 'The run took too long to check.'])
  await expect
    .poll(() => read(url, 'health'), { timeout: 20_000 })
    .toEqual({ ok: true, verifying: 0, waiting: 0 })
  expect(await namesOn(url)).toEqual([])
})

test('ranks a run with nearly the most inputs that a board takes', async () => {
  const { url } = await serveHere()
  const ada = new Player()
  const run = paddedRun(ada.id, 255_000)
  expect((await ada.submit(url, run)).status).toBe(200)
  expect((await read(url, 'get', { player: ada.id })).entry.data).toEqual(run)
})

test('a run that is still arriving when its player is removed stays off the board', async () => {
  const { url } = await serveHere()
  const ada = new Player()
  const data = ada.run()
  await ada.submit(url, data)
  const slow = request(`${url}api/submit`, {
    method: 'POST',
    headers: { ...ada.headers, expect: '100-continue' },
  })
  await once(slow, 'continue')
  // Times are kept in whole ms.
  await setTimeout(5)
  await ada.post(url, 'remove', {})
  slow.end(JSON.stringify({ board: 'heist', name: 'ADA', score: data.scores[0], data }))
  const [reply] = await once(slow, 'response')
  expect([reply.resume().statusCode, await namesOn(url)]).toEqual([409, []])
})

test('a run of a later Deadbolt waits for its server', async () => {
  const { url } = await serveHere()
  const ada = new Player()
  const run = ada.run()
  const fields = { score: run.scores[0], data: { ...run, rules: 'deadbolt 99' } }
  expect(await ada.post(url, 'submit', fields)).toMatchObject({ status: 501, code: 'refused' })
})
