import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { backtracker, eller, generateMaze, solve, type Tiles, toTiles } from '@retro/seeded-maze'
import PF from 'pathfinding'
import { type RaceResult, race } from '../measure.js'
import { assertPerfect, assertPerfectMaze, assertPerfectTiles } from './assert-perfect.js'
import { reportRace } from './report-race.js'
import { rot, rotTiles } from './rot.js'

interface PeerMaze {
  cell(x: number, y: number): { east(): boolean; south(): boolean }
}

const require = createRequire(import.meta.url)
// These two ship no types.
const sbj42: {
  generate(width: number, height: number, options: { generator: unknown }): PeerMaze
} = require('@sbj42/maze-generator')
const backtrackPlugIn: unknown = require('@sbj42/maze-generator-backtrack')

const rounds = 15

async function raceEller(size: number): Promise<RaceResult> {
  const side = 2 * size + 1
  let seed = 0
  return race({
    rounds,
    ours: () => () => toTiles(generateMaze({ width: size, height: size, seed: seed++, algorithm: eller })),
    peer: () => () => rotTiles(side, side, (set) => new rot.Map.EllerMaze(side, side).create(set)),
    check(ours, peer) {
      assert.equal(ours.data.length, peer.data.length)
      assertPerfectTiles(ours)
      assertPerfectTiles(peer)
    },
  })
}

async function raceBacktracker(size: number): Promise<RaceResult> {
  let seed = 0
  return race({
    rounds,
    ours: () => () => generateMaze({ width: size, height: size, seed: seed++, algorithm: backtracker }),
    peer: () => () => sbj42.generate(size, size, { generator: backtrackPlugIn }),
    check(ours, peer) {
      assertPerfectMaze(ours)
      assertPerfect({
        width: size,
        height: size,
        opensEast: (x, y) => peer.cell(x, y).east(),
        opensSouth: (x, y) => peer.cell(x, y).south(),
      })
    },
  })
}

async function raceSolve(size: number): Promise<RaceResult> {
  const last = size - 1
  let seed = 0
  let tiles: Tiles
  return race({
    rounds,
    ours() {
      const maze = generateMaze({ width: size, height: size, seed: seed++ })
      tiles = toTiles(maze)
      return () => solve(maze, { x: 0, y: 0 }, { x: last, y: last })
    },
    // A search uses up the peer's grid, but building a new one is not held against it.
    peer() {
      const { width, height, data } = tiles
      const grid = new PF.Grid(
        Array.from({ length: height }, (_, y) => [...data.subarray(y * width, (y + 1) * width)]),
      )
      return () => new PF.BreadthFirstFinder().findPath(1, 1, 2 * last + 1, 2 * last + 1, grid)
    },
    check(ours, peer) {
      const cells = peer.filter((_, step) => step % 2 === 0).map(([x, y]) => ({ x: x >> 1, y: y >> 1 }))
      assert.deepEqual(ours, cells)
    },
  })
}

export async function runPeers(): Promise<void> {
  reportRace('eller and toTiles, 512 × 512, against rot-js', 4, await raceEller(512))
  reportRace('backtracker, 512 × 512, against @sbj42/maze-generator', 4, await raceBacktracker(512))
  reportRace('solve, 256 × 256, against pathfinding', 15, await raceSolve(256))
}
