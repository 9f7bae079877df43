import { expect, it } from 'vitest'
import * as library from '../src/index.js'
import storedCave from './fixtures/stored-cave.json' with { type: 'json' }

const { generateCave, generateDungeon, solve } = library
const throughJson = (value) => JSON.parse(JSON.stringify(value))

/** What each function that takes tiles makes of a level. */
function everyUse(level) {
  const { start, exit } = level
  const field = new library.FlowField(level)
  field.aim(exit)
  const seen = []
  library.fieldOfView(level, start, 9, (x, y) => seen.push([x, y]))
  return [
    [{}, { diagonal: true }, { cost: () => 2 }].map((options) => solve(level, start, exit, options)),
    [field.distance(start), field.next(start), seen, library.canSee(level, start, exit)],
    [library.distances(level, start), library.longestPath(level), library.measure(level, start, exit)],
    [library.reachable(level, start, 6), library.smoothPath(level, solve(level, start, exit))],
    [library.toText(level), library.toTiled(level), library.toSvg(level)],
  ]
}

it.each([
  ['dungeon', generateDungeon({ width: 50, height: 24, seed: 'cat', locks: 2 })],
  ['cave', generateCave({ width: 40, height: 16, seed: 'cat' })],
])('a %s survives JSON, also as a copy', (_, level) => {
  expect(throughJson(level)).toEqual({ ...level, data: [...level.data] })
  for (const saved of [level, { ...level }, structuredClone(level)])
    expect(everyUse(throughJson(saved))).toEqual(everyUse(level))
})

it('opens a level whose tiles were stored as an object', () => {
  expect(everyUse(storedCave)).toEqual(everyUse(generateCave({ width: 10, height: 8, seed: 'cat' })))
})

it('refuses stored tiles of another size', () => {
  for (const height of [7, 9])
    expect(() => library.toText({ ...storedCave, height })).toThrow(
      `map.data.length must be ${10 * height}, got 80`,
    )
})
