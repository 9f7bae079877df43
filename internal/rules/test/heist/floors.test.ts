import { distances, Random } from '@retro/seeded-maze'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cellOf, indexOf, isGround } from '../../src/heist/floors/grid.js'
import { planFloor } from '../../src/heist/floors/plan.js'
import { FLOOR_KINDS, HeistRun, SIGHT, TILE } from '../../src/index.js'

const OPENS = { 'red-key': TILE.redDoor, 'blue-key': TILE.blueDoor }

function forFloors(kind, check) {
  const number = fc.nat(3).map((lap) => FLOOR_KINDS.indexOf(kind) + 1 + 4 * lap)
  fc.assert(
    fc.property(fc.string(), number, (seed, floor) => check(planFloor(new Random(seed), floor))),
    { seed: 1, numRuns: 25 },
  )
}

test.each(FLOOR_KINDS)('%s: key by key, everything can be reached with nothing broken', (kind) => {
  forFloors(kind, ({ floor, pickups, robots }) => {
    const walks = () => distances(floor, cellOf(floor.start))
    const steps = (place) => walks()[indexOf(floor, cellOf(place))]
    const keys = pickups.filter((pickup) => pickup.kind.endsWith('key'))
    expect(keys.map((key) => key.kind)).toEqual(kind === 'archive' ? ['red-key', 'blue-key', 'key'] : ['key'])
    for (const key of keys) {
      expect(steps(key)).toBeGreaterThanOrEqual(0)
      if (key.kind !== 'key') expect(steps(keys.at(-1))).toBe(-1)
      floor.data = floor.data.map((tile) => (tile === OPENS[key.kind] ? TILE.ground : tile))
    }
    const all = walks()
    expect(floor.data.every((tile, at) => tile !== TILE.ground || all[at] >= 0)).toBe(true)
    const walk = (place) => all[indexOf(floor, cellOf(place))]
    expect(Math.min(...[floor.vault, ...pickups].map(walk))).toBeGreaterThanOrEqual(0)
    expect(Math.min(...robots.map(walk))).toBeGreaterThanOrEqual(9)
    expect(Math.min(...robots.map(walk))).toBeLessThanOrEqual(20)
  })
})

test.each(FLOOR_KINDS)('%s: is two to four screens each way, with no passage a single tile wide', (kind) => {
  forFloors(kind, ({ floor }) => {
    for (const screens of [floor.width / 16, floor.height / 13])
      expect(Math.abs(screens - 3)).toBeLessThanOrEqual(1)
    const isOpen = (x, y) =>
      isGround(floor, x, y) || Object.values(OPENS).includes(floor.data[y * floor.width + x])
    const narrow = floor.data.flatMap((_, at) => {
      const [x, y] = [at % floor.width, Math.floor(at / floor.width)]
      const [north, east, south, west] = [
        isOpen(x, y - 1),
        isOpen(x + 1, y),
        isOpen(x, y + 1),
        isOpen(x - 1, y),
      ]
      return isGround(floor, x, y) && north === south && east === west && north !== east ? [{ x, y }] : []
    })
    expect(narrow).toEqual([])
  })
})

test("the archive's vault key is behind the blue door, however far off the other rooms are", () => {
  for (const [seed, number] of [
    ['s7', 12],
    ['s28', 16],
    ['s49', 20],
  ]) {
    const { floor, pickups } = planFloor(new Random(seed), number)
    floor.data = floor.data.map((tile) => (tile === TILE.redDoor ? TILE.ground : tile))
    const key = pickups.find(({ kind }) => kind === 'key')
    expect(distances(floor, cellOf(floor.start))[indexOf(floor, cellOf(key))]).toBe(-1)
  }
})

test('the tunnels are dark beyond what the player sees', () => {
  const { floor, players } = new HeistRun({ seed: 'dark', players: 1, continued: { floor: 3, upgrades: [] } })
    .state
  expect(floor.dark).toBe(true)
  expect(floor.sight[indexOf(floor, cellOf(players[0]))]).toBe(SIGHT.visible)
  expect(floor.sight.filter((sight) => sight === SIGHT.unseen).length).toBeGreaterThan(
    floor.data.length * 0.85,
  )
})
