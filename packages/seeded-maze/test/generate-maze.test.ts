import { describe, expect, it } from 'vitest'
import { ALGORITHMS, backtracker, carveSteps, generateMaze, Random } from '../src/index.js'
import { algorithms, drawn, survey, times } from './helpers.js'

const rowsOf = (seed) => generateMaze({ width: 12, height: 12, seed }).toJSON().rows.join()

describe('seeds', () => {
  it('gives cat and dog different mazes', () => {
    expect(rowsOf('cat')).not.toBe(rowsOf('dog'))
  })

  it('gives the same maze whatever was drawn in between', () => {
    const first = rowsOf(7)
    rowsOf(8)
    new Random(7).float()
    expect(rowsOf(7)).toBe(first)
  })

  it('takes a number and its text, or two spellings of a word, as one seed', () => {
    expect(rowsOf(42)).toBe(rowsOf('42'))
    expect(rowsOf(-0)).toBe(rowsOf(0))
    expect(rowsOf('caf\u00e9')).toBe(rowsOf('cafe\u0301'))
  })

  it('tells alike seeds apart', () => {
    const long = 'x'.repeat(500)
    const seeds = [
      '',
      '\0',
      '\0\0',
      ' ',
      'ab',
      'ba',
      'Aa',
      'BB',
      'aa',
      '01',
      0,
      1,
      -1,
      0.5,
      2 ** 32,
      2 ** 32 + 1,
      '😀',
      '😁',
      `${long}a`,
      `${long}b`,
      `a${long}`,
    ]
    expect(new Set(seeds.map(rowsOf)).size).toBe(seeds.length)
  })

  it('uses backtracker by default', () => {
    const options = { width: 9, height: 7, seed: 1 }
    expect(generateMaze(options)).toEqual(generateMaze({ ...options, algorithm: backtracker }))
  })

  it('does not start where a Random of the same seed points', () => {
    const matches = times(200, (seed) => {
      const [{ x, y }] = carveSteps({ width: 10, height: 10, seed })
      return y * 10 + x === new Random(seed).int(100)
    })
    expect(matches.filter(Boolean).length).toBeLessThan(10)
  })
})

describe.each(algorithms)('braid with $name', (algorithm) => {
  const options = { width: 40, height: 40, seed: 'braid', algorithm }

  it.each([0.1, 0.3, 0.8, 1])('opens %d of the dead ends and closes nothing', (braid) => {
    const perfect = generateMaze(options)
    const braided = generateMaze({ ...options, braid })
    const found = survey(braided)
    expect(Math.abs(found.deadEnds - survey(perfect).deadEnds * (1 - braid))).toBeLessThanOrEqual(1.5)
    expect(found).toMatchObject({ doors: 0, oneSided: 0 })
    expect(perfect.cells.every((sides, cell) => (braided.cells[cell] & sides) === sides)).toBe(true)
  })
})

it('braid leaves a dead end that has no other neighbour', () => {
  expect(survey(generateMaze({ width: 5, height: 1, seed: 1, braid: 1 })).deadEnds).toBe(2)
  const maze = generateMaze({ ...drawn('###..', '#####', '###..'), seed: 1, braid: 1 })
  expect(survey(maze)).toMatchObject({ deadEnds: 1, doors: 0 })
})

it('asks the mask once for each cell', () => {
  const asked: string[] = []
  generateMaze({ width: 2, height: 2, seed: 1, mask: (x, y) => asked.push(`${x},${y}`) > 0 })
  expect(asked).toEqual(['0,0', '1,0', '0,1', '1,1'])
})

it('ALGORITHMS holds every algorithm under its name', () => {
  expect(ALGORITHMS).toEqual(Object.fromEntries(algorithms.map((algorithm) => [algorithm.name, algorithm])))
})
