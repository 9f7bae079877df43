import { expect, test } from 'vitest'
import { Tally, TallyCounter } from '../src/index.js'
import stored from './fixtures/snapshots-v2.json'

const newTally = () => new Tally({ players: 2, types: [{ id: 'bat', points: 100 }] })

test("a tally's snapshot is of version 2, and keeps its penalties", () => {
  const tally = newTally()
  expect(tally.snapshot().version).toBe(2)
  tally.restore(stored.tally)
  expect(tally.result()).toMatchObject({ kills: [250, 240], bonus: [0, 1000] })
  expect(tally.snapshot().version).toBe(2)
})

test("a counter's snapshot is of version 2, and keeps its maxRow", () => {
  const tally = newTally()
  tally.restore(stored.tally)
  const counter = new TallyCounter(tally.result(), { timing: { maxRow: Infinity } })
  expect(counter.snapshot().version).toBe(2)
  counter.restore(stored.counter)
  counter.update(125)
  expect([counter.rows[0].kills, counter.snapshot().version]).toEqual([[55, 55], 2])
})
