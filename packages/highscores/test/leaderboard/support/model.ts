import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect } from 'vitest'
import { Leaderboard, memoryRanks } from '../../../src/leaderboard.js'
import { HAZARDS, HOUR, historiesWith, KINDS, START } from './histories.js'
import { move } from './move.js'
import { emptyStore, ReferenceBoard } from './reference-board.js'
import { startSubmit } from './start-submit.js'

async function outcomeOf(board, [method, ...values]) {
  try {
    return await board[method](...values)
  } catch (error) {
    if (error instanceof RangeError) return 'RangeError'
    throw error
  }
}

/** The requests of one history, each made of the handler and of the reference. */
class Requests {
  sent = []
  unfinished = []

  async start({ board, reference }, entry) {
    this.sent.push(entry)
    const expected = reference.start(entry)
    const finish = await startSubmit(board, { ...entry, age: entry.isQueued ? Date.now() : 0 })
    this.unfinished.push(async () => expect(await finish()).toEqual(expected()))
  }

  async finish() {
    await this.unfinished.shift()?.()
  }

  async finishAll() {
    while (this.unfinished.length > 0) await this.finish()
  }

  async send(server, entry) {
    await this.start(server, entry)
    await this.unfinished.pop()()
  }

  async repeat(server, index) {
    if (this.sent.length > 0) await this.send(server, this.sent[index % this.sent.length])
  }
}

async function play(store, { servers, turns }, pause) {
  let time = START
  let jumped = 0
  const stored = emptyStore()
  const shared = { name: randomUUID(), now: () => time + jumped, timeout: 60_000 }
  const open = (options) => ({
    board: new Leaderboard({ ...shared, ...options, store }),
    reference: new ReferenceBoard({ ...shared, ...options }, stored),
  })
  const opened = servers.map(open)
  // It only reads, and sees whatever has not been deleted.
  const archive = open({ ...servers[0], periods: KINDS, history: 100_000 })
  const requests = new Requests()

  async function expectSame({ board, reference }, calls, between) {
    const outcomes = []
    for (const call of calls) {
      outcomes.push(outcomeOf(board, call))
      if (between) await between()
    }
    const expected = await Promise.all(calls.map((call) => outcomeOf(reference, call)))
    expect(await Promise.all(outcomes)).toStrictEqual(expected)
  }

  for (const turn of turns) {
    // No order is promised between a submit and a `clear`.
    if (turn.calls.some(([method]) => method === 'clear')) await requests.finishAll()
    // To another store and back, which must change no answer.
    if (turn.isMoved) await move(shared.name, await move(shared.name, store, memoryRanks()), store)
    time += turn.hours * HOUR
    jumped = turn.jump
    await expectSame(opened[turn.server], turn.calls, pause)
    for (const [method, value] of turn.requests) await requests[method](opened[turn.server], value)
    await expectSame(
      archive,
      [...stored.everWritten.values()].map((where) => ['top', where]),
    )
  }
  await requests.finishAll()
}

/** Boards on one store must answer as the reference does. `pause` is awaited between calls that overlap. */
export function checkAgainstModel(store, numRuns, { hazards = fc.subarray(HAZARDS), pause } = {}) {
  const property = fc.asyncProperty(historiesWith(hazards), (history) => play(store, history, pause))
  return fc.assert(property, { numRuns, seed: 14 })
}
