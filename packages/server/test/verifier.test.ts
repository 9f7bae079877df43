import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Verifier } from '../src/node/threads/verifier.js'
import { folderWith, Player, serveHere } from './support.js'

/** A claim's data says what to do and for how many ms. One that sleeps gets no processor time, as in a frozen process. */
const BOARDS = `
import { threadId } from 'node:worker_threads'
import { edition } from './rules.mjs'
function accept({ data }, { url, method, headers }) {
  const [what, ms] = data.split(' ')
  if (what === 'fail') throw new Error('a bug')
  if (what === 'abort') AbortSignal.abort().throwIfAborted()
  if (what === 'exit') process.exit()
  if (what === 'stray') Promise.reject(new Error('nobody waits for this'))
  if (what === 'timer') setTimeout(() => { throw new Error('nobody catches this') }, Number(ms))
  if (what === 'refuse') throw Object.assign(new Error('Not now.'), { name: 'Refusal', status: 429, retryAfter: 7 })
  if (what === 'sleep') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(ms))
  while (what === 'spin');
  return { score: threadId, data: [edition, method, url, headers.get('x-ticket')] }
}
export default { boards: [{ name: 'main', accept }] }`

const REQUEST = new Request('http://board.invalid/api/submit', {
  method: 'POST',
  headers: { 'x-ticket': 'a' },
})
const bill = (fields) => ({
  address: 'home',
  order: 0,
  confirm: async () => {},
  verifyingPoints: 0,
  ...fields,
})

async function open(sizes) {
  const folder = folderWith({ 'boards.mjs': BOARDS, 'rules.mjs': 'export const edition = 1' })
  const verifier = await Verifier.open(join(folder, 'boards.mjs'), {
    workers: 1,
    queue: 8,
    timeLimit: 60_000,
    ...sizes,
  })
  onTestFinished(() => verifier.close())
  return {
    folder,
    judge: (data, paying = bill()) => verifier.accept({ board: 'main', data }, REQUEST, paying),
  }
}

test('a thread starts only when the others are busy, and runs the first one’s code whatever became of its files', async () => {
  const { folder, judge } = await open({ workers: 4 })
  expect((await judge('a')).score).toBe((await judge('b')).score)
  writeFileSync(join(folder, 'rules.mjs'), 'export const edition = 2')
  rmSync(join(folder, 'boards.mjs'))
  const [first, second] = await Promise.all([judge('a'), judge('b')])
  expect(first.score).not.toBe(second.score)
  expect(second.data).toEqual([1, 'POST', REQUEST.url, 'a'])
})

test('only the time that a job itself takes is charged, and can refuse it for good', async () => {
  const { judge } = await open({ timeLimit: 300 })
  const [frozen, slow] = [bill(), bill()]
  await judge('sleep 600', frozen)
  await expect(judge('spin', slow)).rejects.toMatchObject({ status: 422 })
  expect(frozen.verifyingPoints).toBeLessThan(6)
  expect(slow.verifyingPoints).toBeGreaterThan(6)
})

test('a job that is given no time for minutes must be sent again', async () => {
  const { judge } = await open()
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const stepping = setInterval(() => vi.advanceTimersByTime(60_000), 10)
  await expect(judge('sleep 100000').finally(() => clearInterval(stepping))).rejects.toMatchObject({
    status: 503,
  })
})

test('a refusal is known by its name, and a job that fails or ends its thread spoils no later one', async () => {
  const { judge } = await open()
  await expect(judge('refuse')).rejects.toMatchObject({ message: 'Not now.', status: 429, retryAfter: 7 })
  await expect(judge('fail')).rejects.toThrow('a bug')
  await expect(judge('abort')).rejects.toThrow('AbortError')
  await expect(judge('exit')).rejects.toThrow('exited')
  const { score: doomed } = await judge('stray')
  expect((await judge('a')).score).toBe(doomed)
  // The thread's end may overtake this job's own verdict.
  await Promise.allSettled([judge('timer 20')])
  await vi.waitFor(async () => expect((await judge('a')).score).toBeGreaterThan(doomed), 20_000)
})

test('in a full queue addresses take turns, and the busiest loses the job that comes last in its order', async () => {
  const { judge } = await open({ queue: 4 })
  const [done, refused] = [[], []]
  const send = (job, fields) =>
    judge(job, bill(fields)).then(
      () => done.push(job),
      ({ status }) => refused.push(`${job} ${status}`),
    )
  await Promise.all([
    ...[1, 2, 3, 4, 5, 6].map((order) => send(`flood-${order}`, { order })),
    send('neighbour'),
    send('stranger', { address: 'elsewhere', order: 9 }),
  ])
  expect(done).toEqual(['flood-1', 'neighbour', 'stranger', 'flood-2', 'flood-3'])
  expect(refused).toEqual(['flood-6 503', 'flood-5 503', 'flood-4 503'])
})

test('a tie-break that accept passes on, and the player left out, is the mistake of the player', async () => {
  const code = "export default { boards: [{ name: 'main', tieBreak: 'lowest', accept: (claim) => claim }] }"
  const { url } = await serveHere({}, join(folderWith({ 'boards.mjs': code }), 'boards.mjs'))
  expect(await new Player().submit(url)).toMatchObject({ status: 400, code: 'invalid' })
})
