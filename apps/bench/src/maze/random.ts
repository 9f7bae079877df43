import assert from 'node:assert/strict'
import { Random } from '@retro/seeded-maze'
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { race } from '../measure.js'
import { reportRace } from './report-race.js'

const DRAWS = 1_000_000

async function raceDraws(work: string, mean: number, ours: () => number, peer: () => number): Promise<void> {
  const check = (...sums: number[]): void =>
    assert(sums.every((sum) => Math.abs(sum / DRAWS / mean - 1) < 0.01))
  reportRace(
    `a million ${work}, against pure-rand`,
    1.5,
    await race({ ours: () => ours, peer: () => peer, check }),
  )
}

// Each has a loop of its own, so that its call is compiled for it alone.
export async function run(): Promise<void> {
  const random = new Random(1)
  const peer = xoroshiro128plus(1)
  await raceDraws(
    'dice',
    3.5,
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) sum += random.between(1, 6)
      return sum
    },
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) sum += uniformInt(peer, 1, 6)
      return sum
    },
  )
  await raceDraws(
    'floats',
    0.5,
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) sum += random.float()
      return sum
    },
    () => {
      let sum = 0
      for (let draw = 0; draw < DRAWS; draw++) sum += uniformFloat64(peer)
      return sum
    },
  )
}
