import { fork } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { HighScores } from '../../src/index.js'
import { expectNoneLost } from './expect-none-lost.js'

const next = (child, type) =>
  new Promise((resolve, reject) => {
    child.on('message', (message) => message.type === type && resolve(message))
    child.on('close', (code) => reject(new Error(`a writer ended with ${code} before "${type}"`)))
  })

/** Runs four writers on the store at `where`, of which the first is killed, and checks what they leave. */
export async function fourProcesses(where, storage, size) {
  const saved = []
  const children = [0, 1, 2, 3].map((writer) =>
    fork(new URL('./writer.ts', import.meta.url), [JSON.stringify({ where, writer, size })], {
      execArgv: ['--import', 'tsx'],
    }).on('message', ({ type, score }) => type === 'saved' && saved.push(score)),
  )
  onTestFinished(() => {
    for (const child of children) child.kill()
  })
  const [victim, ...survivors] = children
  await Promise.all(children.map((child) => next(child, 'ready')))

  const ended = Promise.all([once(victim, 'close'), ...survivors.map((child) => next(child, 'done'))])
  for (const child of children) child.send('play')
  const [[code]] = await ended
  expect(code).not.toBe(0)

  const reports = Promise.all(survivors.map((child) => next(child, 'table')))
  for (const child of survivors) child.send('read')
  const tables = (await reports).map(({ entries }) => entries)
  const reader = await HighScores.open({ storage, size, timeout: 60_000 })
  expectNoneLost([JSON.parse(JSON.stringify(reader.entries)), ...tables], saved, size)
}
