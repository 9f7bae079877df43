import { berzerkRoom, distances } from '@retro/seeded-maze'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { difficultyAt, levelFor } from '../../src/classic/difficulty.js'
import { cellAt, layoutOf } from '../../src/classic/layout.js'
import { beginRoom } from '../../src/classic/stages.js'
import { gap } from '../../src/common/geometry.js'
import { ROBOTS } from '../../src/common/robot-kinds.js'
import { px } from '../../src/common/units.js'
import { DOWN, FIRE, LEFT, RIGHT, Scenario, UP } from './scenario.js'

test('the seed picks the first room, a Berzerk room entered from the west', () => {
  const { state, run } = new Scenario({ seed: 'cat' })
  expect(state.place).toEqual(new Scenario({ seed: 'cat' }).state.place)
  expect(state.place).not.toEqual(new Scenario({ seed: 'dog' }).state.place)
  expect(state.place.entry).toBe('west')
  expect(run.layout.plan.walls).toEqual(berzerkRoom(state.place.x, state.place.y).walls)
  expect(state.players[0]).toMatchObject({ x: px(18), y: px(104) })
})

test.each([
  ['east', [240, 104], RIGHT, [1, 0], 'west', [18, 104]],
  ['north', [128, 16], UP, [0, -1], 'south', [128, 190]],
  ['south', [128, 190], DOWN, [0, 1], 'north', [128, 18]],
])(
  'leaving %s scrolls to the neighbour, entered at the middle of its door',
  (_, from, input, [dx, dy], entry, [x, y]) => {
    const scenario = Scenario.room({ players: [from] })
    const before = scenario.state.place
    scenario.until('room-left', input)
    expect(scenario.state.stage).toBe('scroll')
    scenario.until('room-started', input)
    expect(scenario.state.place).toEqual({ x: before.x + dx, y: before.y + dy, entry })
    expect(gap(scenario.player, { x: px(x), y: px(y) })).toBeLessThan(px(1))
  },
)

test('the door that the player came in by is barred like a wall', () => {
  const scenario = Scenario.room()
  scenario.until('player-died', LEFT)
  expect(scenario.of('room-left')).toEqual([])
})

test('nothing can kill within a second of entering a room', () => {
  const scenario = Scenario.room()
  scenario.leave()
  expect(scenario.until('player-died', LEFT)).toBeGreaterThan(60)
  expect(scenario.of('shield-sparked')).not.toEqual([])
})

test('robots stand one to a cell, away from the player and within reach', () => {
  const places = fc.record({
    x: fc.nat(255),
    y: fc.nat(3),
    entry: fc.constantFrom('north', 'east', 'south', 'west'),
  })
  const sealed = { x: 245, y: 0, entry: 'west' }
  fc.assert(
    fc.property(places, fc.nat(30), (place, wave) => {
      const { run, state } = new Scenario()
      Object.assign(state, { place, wave: wave + 1 })
      run.layout = layoutOf(place)
      run.lives[0].start()
      beginRoom(run)
      const steps = distances(run.layout.plan.maze, cellAt(state.players[0]))
      const cells = state.room.robots.map(cellAt).map(({ x, y }) => y * 5 + x)
      expect(cells.length).toBeGreaterThanOrEqual(5)
      expect(new Set(cells).size).toBe(cells.length)
      for (const cell of cells) expect(steps[cell]).toBeGreaterThan(0)
      for (const robot of state.room.robots) expect(gap(robot, state.players[0])).toBeGreaterThan(px(64))
      expect(run.step([FIRE]).map(({ type }) => type)).not.toContain('robot-destroyed')
    }),
    { seed: 1, numRuns: 500, examples: [[sealed, 30]] },
  )
})

test('after a death the same room starts again, with the robots that survived', () => {
  const scenario = Scenario.room({
    robots: [
      ['drone', 100, 104],
      ['drone', 230, 80],
    ],
  })
  const { place } = scenario.state
  scenario.until('robot-destroyed', FIRE)
  scenario.kill()
  scenario.until('room-started')
  expect(scenario.state.place).toEqual(place)
  expect(scenario.room.robots).toMatchObject([{ id: 1, x: px(230), y: px(80) }])
  expect(scenario.player).toMatchObject({ x: px(18), y: px(104) })
})

test('clearing a room pays 10 for each robot it began with, deaths or not', () => {
  const scenario = Scenario.room({
    robots: [
      ['drone', 100, 104],
      ['drone', 200, 104],
    ],
    frozen: true,
  })
  scenario.until('robot-destroyed', FIRE)
  scenario.kill()
  scenario.until('room-cleared', FIRE)
  expect(scenario.player.score).toBe(50 + 50 + 20)
})

test('leaving brings a taunt, a ruder one if robots remain', () => {
  const [fled, cleared] = [false, true].map((clear) => {
    const scenario = new Scenario()
    scenario.leave({ clear })
    return scenario.of('room-left')[0]
  })
  expect([fled.fled, cleared.fled]).toEqual([true, false])
  expect(fled.taunt).not.toBe(cleared.taunt)
})

test('the score or the wave, whichever is further on, sets the level', () => {
  expect([
    levelFor(0, 1),
    levelFor(300, 1),
    levelFor(7500, 1),
    levelFor(300, 4),
    levelFor(15_000, 4),
  ]).toEqual([0, 1, 6, 6, 10])
  const scenario = new Scenario()
  expect(new Set(scenario.room.robots.map(({ kind }) => kind))).toEqual(new Set(['drone']))
  scenario.player.score = 15_000
  scenario.leave()
  expect(scenario.room.robots.map(({ kind }) => kind)).toContain('lancer')
})

test('it never stops getting harder', () => {
  for (const score of [0, 5000, 50_000, 500_000, 5_000_000]) {
    const levels = [score, score + 15_000].map((points) => levelFor(points, 1))
    const [now, later] = levels.map(difficultyAt)
    expect(later.wardenSpeed).toBeGreaterThan(now.wardenSpeed)
    expect(ROBOTS.lancer.share(levels[1])).toBeGreaterThan(ROBOTS.lancer.share(levels[0]))
    expect(later.reload).toBeLessThanOrEqual(now.reload)
    expect(later.robotSpeed).toBeGreaterThanOrEqual(now.robotSpeed)
  }
})
