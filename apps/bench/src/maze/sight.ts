import assert from 'node:assert/strict'
import { type Cell, fieldOfView, generateCave, generateDungeon, type Tiles } from '@retro/seeded-maze'
import { type RaceResult, race } from '../measure.js'
import { pickFloor } from './floor.js'
import { reportRace } from './report-race.js'
import { rot } from './rot.js'

type OnSeen = (x: number, y: number) => void
type Look = (from: Cell, onSeen: OnSeen) => void

const RADIUS = 12

/** Returns work that looks from each place, and marks what it sees, as a game with fog does. */
function lookAround(look: Look, { width, data }: Tiles, eyes: Cell[]): () => Uint8Array {
  const marks = new Uint8Array(data.length)
  const mark: OnSeen = (x, y) => {
    marks[y * width + x] = 1
  }
  // A game has several callbacks, so that neither side can be compiled for one alone.
  const seen = new Set<number>()
  const others: OnSeen[] = [
    (x) => seen.add(x),
    (_, y) => seen.add(y),
    (x, y) => seen.delete(x + y),
    (x, y) => seen.has(x - y),
  ]
  for (const other of others) for (const from of eyes.slice(0, 25)) look(from, other)
  return () => {
    for (const from of eyes) look(from, mark)
    return marks
  }
}

/** The number of different tiles seen from each place, summed. */
function countSeen(look: Look, { width }: Tiles, eyes: Cell[]): number {
  return eyes.reduce((sum, from) => {
    const seen = new Set<number>()
    look(from, (x, y) => seen.add(y * width + x))
    return sum + seen.size
  }, 0)
}

export async function runSight(): Promise<void> {
  const size = { width: 200, height: 200, seed: 1 }
  for (const [name, tiles] of Object.entries({ cave: generateCave(size), dungeon: generateDungeon(size) })) {
    const eyes = pickFloor(tiles, 4000, 1)
    const isClear = (x: number, y: number): boolean =>
      x >= 0 && x < tiles.width && tiles.data[y * tiles.width + x] === 0
    const results: RaceResult[] = []
    for (const Peer of [
      rot.FOV.RecursiveShadowcasting,
      rot.FOV.PreciseShadowcasting,
      rot.FOV.DiscreteShadowcasting,
    ]) {
      const fov = new Peer(isClear)
      const ours: Look = (from, onSeen) => fieldOfView(tiles, from, RADIUS, onSeen)
      const peer: Look = ({ x, y }, onSeen) => fov.compute(x, y, RADIUS, onSeen)
      // The rules differ at the edges of shadows, and two of the peers see a square.
      const share = countSeen(ours, tiles, eyes) / countSeen(peer, tiles, eyes)
      assert(share > 0.6 && share < 1.3, `saw ${share} times as many tiles as the peer`)
      results.push(
        await race({
          rounds: 7,
          ours: () => lookAround(ours, tiles, eyes),
          peer: () => lookAround(peer, tiles, eyes),
          check: (...sides) =>
            assert(sides.every((marks) => eyes.every(({ x, y }) => marks[y * tiles.width + x] === 1))),
        }),
      )
    }
    const closest = results.reduce((a, b) => (b.ratio < a.ratio ? b : a))
    reportRace(`4,000 fields of view in a ${name}, against the fastest of rot-js`, 1.5, closest)
  }
}
