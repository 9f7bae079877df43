import { randomUUID } from 'node:crypto'
import fc from 'fast-check'
import { expect } from 'vitest'
import { Leaderboard } from '../../../src/leaderboard.js'
import { AWKWARD_DATA, AWKWARD_IDS, AWKWARD_NAMES, AWKWARD_SCORES } from './awkward.js'
import { ReferenceBoard } from './reference-board.js'

const HOUR = 3_600_000
const START = Date.parse('2026-12-28T12:00Z')
const oneOf = (list) => fc.constantFrom(...list)
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 })

function stepsFor(periods, players) {
  const player = oneOf(players)
  const name = oneOf(AWKWARD_NAMES)
  const id = oneOf(['a', 'a\t', 'a\0', '__proto__'])
  const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true })
  const small = fc.integer({ min: -1, max: 3 })
  const score = fc.oneof(small, small, oneOf(AWKWARD_SCORES), anyDouble)
  const at = maybe(fc.integer({ min: -200, max: 200 }).map((hours) => START + hours * HOUR + 0.5))
  const where = { period: maybe(oneOf(periods)), at }
  const step = (weight, method, ...values) => ({
    weight,
    arbitrary: fc.tuple(fc.constant(method), ...values),
  })
  return fc.oneof(
    step(
      40,
      'submit',
      fc.record({ player, name, score, at, id: maybe(id), data: maybe(oneOf(AWKWARD_DATA)) }),
    ),
    step(5, 'top', fc.record({ ...where, offset: fc.nat(4), limit: fc.integer({ min: 1, max: 5 }) })),
    step(5, 'around', player, fc.record({ ...where, distance: fc.nat(3) })),
    step(4, 'among', fc.array(player), fc.record(where)),
    step(5, 'get', player, fc.record(where)),
    step(4, 'rankOf', score, fc.record(where)),
    step(2, 'recall', player, id),
    step(3, 'rename', player, name),
    step(2, 'remove', player),
    step(1, 'clear'),
  )
}

const histories = fc
  .record({
    order: oneOf(['highest', 'lowest']),
    keep: oneOf(['best', 'latest', 'sum']),
    ties: oneOf(['first', 'shared']),
    periods: fc.shuffledSubarray(['all', 'day', 'week', 'month'], { minLength: 1 }),
    history: oneOf([0, 1, 30]),
    players: fc.shuffledSubarray(AWKWARD_IDS, { minLength: 6, maxLength: 6 }),
  })
  .chain(({ players, ...rules }) => {
    // Ten turns span under seven days, within which every id must be remembered.
    const steps = fc.array(stepsFor(rules.periods, players), { maxLength: 24, size: 'max' })
    const turn = fc.record({ hours: fc.nat(16), server: fc.nat(1), steps })
    return fc.record({ rules: fc.constant(rules), turns: fc.array(turn, { minLength: 4, maxLength: 10 }) })
  })

const outcomeOf = async (board, [method, ...values]) => {
  try {
    return await board[method](...values)
  } catch (error) {
    if (error instanceof RangeError) return 'RangeError'
    throw error
  }
}

/** Two boards on one store take turns, each making many calls at once, and must answer as the reference does. */
export function checkAgainstModel(store, numRuns) {
  const property = fc.asyncProperty(histories, async ({ rules, turns }) => {
    let time = START
    const options = { ...rules, name: randomUUID(), now: () => time, timeout: 60_000 }
    const servers = [0, 1].map(() => new Leaderboard({ ...options, store }))
    const reference = new ReferenceBoard(options)
    for (const { hours, server, steps } of turns) {
      time += hours * HOUR
      const all = [...steps, ...rules.periods.map((period) => ['top', { period }])]
      const play = (board) => Promise.all(all.map((step) => outcomeOf(board, step)))
      expect(await play(servers[server])).toStrictEqual(await play(reference))
    }
  })
  return fc.assert(property, { numRuns, seed: 14 })
}
