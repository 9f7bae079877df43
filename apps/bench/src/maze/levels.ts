import assert from 'node:assert/strict'
import { generateCave, generateDungeon } from '@retro/seeded-maze'
import { type RaceResult, race } from '../measure.js'
import { assertConnected, times } from './floor.js'
import { reportRace } from './report-race.js'
import { rot, rotTiles } from './rot.js'
import { runSight } from './sight.js'

/** As many as `generateCave` makes. */
const SMOOTHINGS = 4

async function raceCaves(width: number, height: number, count: number): Promise<RaceResult> {
  let seed = 0
  return race({
    ours: () => () => times(count, () => generateCave({ width, height, seed: seed++ })),
    peer: () => () =>
      times(count, () =>
        rotTiles(width, height, (set) => {
          const cells = new rot.Map.Cellular(width, height).randomize(0.5)
          for (let pass = 1; pass < SMOOTHINGS; pass++) cells.create()
          cells.create(set)
        }),
      ),
    check(ours, peer) {
      ours.forEach(assertConnected)
      assert(peer.every(({ data }) => data.includes(0) && data.includes(1)))
    },
  })
}

async function raceDungeons(width: number, height: number, count: number): Promise<RaceResult> {
  let seed = 0
  return race({
    ours: () => () => times(count, () => generateDungeon({ width, height, seed: seed++ })),
    peer: () => () =>
      times(count, () => rotTiles(width, height, (set) => new rot.Map.Digger(width, height).create(set))),
    check: (ours, peer) => [...ours, ...peer].forEach(assertConnected),
  })
}

export async function run(): Promise<void> {
  rot.RNG.setSeed(1)
  reportRace('100 caves of 80 × 40, against rot-js Cellular, unconnected', 8, await raceCaves(80, 40, 100))
  reportRace('a cave of 512 × 512', 8, await raceCaves(512, 512, 1))
  reportRace('200 dungeons of 80 × 40, against rot-js Digger', 30, await raceDungeons(80, 40, 200))
  reportRace('5 dungeons of 200 × 200', 30, await raceDungeons(200, 200, 5))
  await runSight()
}
