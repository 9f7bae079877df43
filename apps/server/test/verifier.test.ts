import { expect, onTestFinished, test, vi } from 'vitest'
import { Verifier } from '../src/verifier/verifier.js'

/** A job says what to do and for how many ms. One that sleeps gets no processor time, as in a frozen process. */
const WORKER = `
const { parentPort, threadId } = require('node:worker_threads')
parentPort.on('message', (job) => {
  const [what, ms] = job.split(' ')
  if (what === 'fail') throw new Error('a bug')
  if (what === 'sleep') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(ms))
  while (what === 'spin');
  parentPort.postMessage({ result: threadId })
})
parentPort.postMessage('ready')`

function open(settings) {
  const verifier = new Verifier(WORKER, { workers: 1, queue: 8, timeLimit: 60_000, ...settings })
  onTestFinished(() => verifier.close())
  return verifier
}

const caller = (fields) => ({ address: 'home', order: 0, confirm: async () => {}, verifyingMs: 0, ...fields })

test('a job that comes twice at once takes one place in the queue, and another its own', async () => {
  const verifier = open()
  const results = Promise.all(['a', 'a', 'b'].map((job) => verifier.verify(job, caller())))
  expect(verifier.load).toEqual({ verifying: 1, waiting: 1 })
  await results
})

test('a thread starts only when the others are busy', async () => {
  const verifier = open({ workers: 4 })
  const threadsOf = (...jobs) => Promise.all(jobs.map((job) => verifier.verify(job, caller())))
  expect(new Set([...(await threadsOf('a')), ...(await threadsOf('b'))]).size).toBe(1)
  expect(new Set(await threadsOf('a', 'b')).size).toBe(2)
})

test('only the time that a job itself takes is charged, and can refuse it for good', async () => {
  const verifier = open({ timeLimit: 300 })
  const [frozen, slow] = [caller(), caller()]
  await verifier.verify('sleep 600', frozen)
  await expect(verifier.verify('spin', slow)).rejects.toMatchObject({ status: 422 })
  expect(frozen.verifyingMs).toBeLessThan(300)
  expect(slow.verifyingMs).toBeGreaterThan(300)
})

test('a job that is given no time for minutes must be sent again, and one that fails spoils no other', async () => {
  vi.useFakeTimers({ toFake: ['performance'] })
  onTestFinished(() => vi.useRealTimers())
  const verifier = open()
  const stepping = setInterval(() => vi.advanceTimersByTime(60_000), 10)
  const starved = verifier.verify('sleep 100000', caller()).finally(() => clearInterval(stepping))
  await expect(starved).rejects.toMatchObject({ status: 503 })
  await expect(verifier.verify('fail', caller())).rejects.toThrow('a bug')
  await expect(verifier.verify('a', caller())).resolves.toBeGreaterThan(0)
})

test('in a full queue addresses take turns, and the busiest loses the job that comes last in its order', async () => {
  const verifier = open({ queue: 4 })
  const [done, refused] = [[], []]
  const send = (job, fields) =>
    verifier.verify(job, caller(fields)).then(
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
