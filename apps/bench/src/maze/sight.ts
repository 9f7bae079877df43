import assert from 'node:assert/strict'
import { type Cell, fieldOfView, generateCave, generateDungeon, type Tiles } from '@retro/seeded-maze'
import { race } from '../measure.js'
import { pickFloor } from './floor.js'
import { reportRace } from './report-race.js'
import { rot } from './rot.js'

type OnSeen = (x: number, y: number) => void
type Look = (from: Cell, onSeen: OnSeen) => void

const RADIUS = 12

/** Looks from each place, and returns the number of tiles that each saw, summed. */
function lookAround(look: Look, { width, data }: Tiles, eyes: Cell[]): () => number {
  const lastSeenBy = new Int32Array(data.length)
  let count = 0
  let eye = 0
  const mark: OnSeen = (x, y) => {
    count += Number(lastSeenBy[y * width + x] !== eye)
    lastSeenBy[y * width + x] = eye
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
    for (const from of eyes) {
      eye++
      look(from, mark)
    }
    return count
  }
}

export function runSight(): void {
  const size = { width: 200, height: 200, seed: 1 }
  for (const [name, tiles] of Object.entries({ cave: generateCave(size), dungeon: generateDungeon(size) })) {
    const eyes = pickFloor(tiles, 4000, 1)
    const isClear = (x: number, y: number): boolean =>
      x >= 0 && x < tiles.width && tiles.data[y * tiles.width + x] === 0
    const results = [
      rot.FOV.RecursiveShadowcasting,
      rot.FOV.PreciseShadowcasting,
      rot.FOV.DiscreteShadowcasting,
    ].map((Peer) => {
      const peer = new Peer(isClear)
      return race({
        rounds: 5,
        ours: () => lookAround((from, onSeen) => fieldOfView(tiles, from, RADIUS, onSeen), tiles, eyes),
        peer: () => lookAround(({ x, y }, onSeen) => peer.compute(x, y, RADIUS, onSeen), tiles, eyes),
        // The rules differ at the edges of shadows, and two of the peers see a square.
        check: (ours, peer) =>
          assert(ours > 0.6 * peer && ours < 1.3 * peer, `saw ${ours} tiles against ${peer}`),
      })
    })
    const closest = results.reduce((a, b) => (b.ratio < a.ratio ? b : a))
    reportRace(`4,000 fields of view in a ${name}, against the fastest of rot-js`, 1.5, closest)
  }
}
