import { fork } from 'node:child_process'
import { EventEmitter, once } from 'node:events'
import { expect, onTestFinished } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'

const CALLERS = 4
const ROUNDS = 60
const options = { name: 'killed', keep: 'sum', periods: ['all', 'day', 'week'], history: 100_000 }

/**
 * Four processes add to sums. One is killed; then `crash` is called with a function that kills the rest, and may
 * kill the store instead. What was confirmed must be there. Then the dead start again from their first submit,
 * and every sum must end exact.
 */
export async function killTest(where, openStore, crash) {
  const confirmed = new Map()
  const progress = new EventEmitter()

  async function start(writers, victim) {
    const children = writers.map((writer) => {
      const settings = JSON.stringify({ where, writer, options, callers: CALLERS, rounds: ROUNDS, victim })
      const child = fork(new URL('./submitter.ts', import.meta.url), [settings], {
        execArgv: ['--import', 'tsx'],
      })
      onTestFinished(() => child.kill())
      child.on('message', ({ player, round }) => {
        if (player) confirmed.set(player, round)
        if (round === ROUNDS / 2) progress.emit('halfway')
      })
      return { writer, child, ready: once(child, 'message'), ended: once(child, 'close') }
    })
    await Promise.all(children.map(({ ready }) => ready))
    for (const { child } of children) child.send('play')
    return children
  }

  async function readSums() {
    const board = new Leaderboard({ ...options, store: await openStore(), timeout: 60_000 })
    const pages = await Promise.all(options.periods.map((period) => board.top({ period, at: 0, limit: 100 })))
    for (const { entries, total } of pages)
      expect([entries, total]).toEqual([pages[0].entries, pages[0].total])
    return Object.fromEntries(pages[0].entries.map(({ player, score }) => [player, score]))
  }

  const children = await start([0, 1, 2, 3], 0)
  await Promise.all([children[0].ended, once(progress, 'halfway')])
  await crash(() => children.map(({ child }) => child.kill('SIGKILL')))
  const endings = await Promise.all(children.map(({ ended }) => ended))

  const sums = await readSums()
  for (const [player, round] of confirmed) {
    // The submit after the last confirmed one may have been stored too.
    expect([round, round + 1]).toContain(sums[player])
  }
  expect(sums['0.0']).toBeLessThan(ROUNDS)

  const dead = children.filter((_, index) => endings[index][0] !== 0).map(({ writer }) => writer)
  for (const { ended } of await start(dead)) expect(await ended).toEqual([0, null])
  const { team, ...own } = await readSums()
  expect(Object.values(own)).toEqual(Array(4 * CALLERS).fill(ROUNDS))
  expect(team).toBe(4 * CALLERS * ROUNDS)
}
