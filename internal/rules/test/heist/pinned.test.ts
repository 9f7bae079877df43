import { createHash } from 'node:crypto'
import { Random } from '@retro/seeded-maze'
import { expect, test } from 'vitest'
import { choose, HeistRun, steer, TICKS_PER_SECOND, UPGRADE_IDS } from '../../src/index.js'

// The recorded runs meet few floors and upgrades. If one of these fails, see "Change the rules" in docs/architecture.md.

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)

test('seeds give the floors that they gave', () => {
  const floors = Array.from({ length: 120 }, (_, seed) => {
    const continued = { floor: 1 + (seed % 20), upgrades: [] }
    const { floor, pickups, robots } = new HeistRun({ seed: `${seed}`, players: 1, continued }).state
    const things = [...pickups, ...robots].map(({ kind, x, y }) => [kind, x, y])
    return [floor.data, floor.stashes, floor.lasers.map(({ from, group }) => [from.x, from.y, group]), things]
  })
  expect(digest(floors)).toMatchInlineSnapshot(`"f890bd0cdd5e"`)
})

/** Follows the arrow, badly, and cannot be hurt at first. It is not the pilot, which is free to change. */
function blunder({ players, floor, level }) {
  const upgrades = UPGRADE_IDS.flatMap((id) => Array(level).fill(id))
  const run = new HeistRun({ seed: 'pinned', player: 'ada', players, continued: { floor, upgrades } })
  const random = new Random('inputs')
  const decide = () => {
    const { stage, guide } = run.state
    if (stage !== 'floor') return choose(random.int(3))
    const { dx, dy } =
      guide && random.chance(0.8) ? guide.heading : steer(random.between(-1, 1), random.between(-1, 1))
    return steer(dx, dy, random.chance(0.8))
  }
  let inputs = []
  while (!run.state.over) {
    if (run.state.tick % 5 === 0) inputs = run.state.players.map(decide)
    if (run.state.tick < 150 * TICKS_PER_SECOND)
      for (const player of inputs.keys()) run.lives.protect(player, 100)
    run.step(inputs)
  }
  return `${run.scores.join(' and ')} on floor ${run.state.wave} at tick ${run.state.tick}`
}

test('inputs give the games that they gave, with every upgrade at each level', () => {
  const games = [
    { players: 1, floor: 4, level: 1 },
    { players: 2, floor: 7, level: 2 },
    { players: 1, floor: 18, level: 3 },
  ]
  expect(games.map(blunder)).toMatchInlineSnapshot(`
    [
      "53076 on floor 6 at tick 13178",
      "72963 and 67213 on floor 11 at tick 16703",
      "116057 on floor 21 at tick 13579",
    ]
  `)
})
