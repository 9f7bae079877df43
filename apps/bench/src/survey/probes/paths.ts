import type { Cell, GridMaze, Maze, Tiles } from '@retro/seeded-maze'
import { grows, type Probe, type Retro, same, times } from '../probe.js'
import { landscape } from './mazes.js'

const ORIGIN = { x: 0, y: 0 }
const farCorner = ({ width, height }: Maze | Tiles): Cell => ({ x: width - 1, y: height - 1 })
const cost = (x: number, y: number): number => 1 + ((x * y) % 7) / 3

/** Work on a map that is made beforehand. */
function on<Map>(make: (cells: number) => Map, work: (map: Map) => unknown): Probe['prepare'] {
  return (cells) => {
    const map = make(cells)
    return () => work(map)
  }
}

/** Searching, seeing, drawing and saving maps. */
export function pathProbes(retro: Retro): Probe[] {
  const { solve, toSvg, FlowField, fieldOfView } = retro
  const maze = (cells: number): Maze => retro.generateMaze({ ...landscape(cells), braid: 0.4 })
  const hexagons = (cells: number): GridMaze =>
    retro.generateGridMaze({ grid: retro.hexGrid(landscape(cells)), seed: 1 })
  /** A user's own tiles, in a plain array. */
  const tilesWith =
    (isWall: (x: number, y: number, last: Cell) => boolean) =>
    (cells: number): Tiles => {
      const { width, height } = landscape(cells, 4)
      const last = { x: width - 1, y: height - 1 }
      const data = Array.from({ length: width * height }, (_, at) =>
        Number(isWall(at % width, Math.floor(at / width), last)),
      )
      return { width, height, data } as unknown as Tiles
    }
  const field = tilesWith(() => false)
  const pillars = tilesWith((x, y) => x % 3 === 1 && y % 3 === 1)
  const walledOff = tilesWith((x, _, last) => x === last.x >> 1)

  return [
    grows(
      'solve: no way across a field',
      4000,
      on(walledOff, (map) => solve(map, ORIGIN, farCorner(map))),
    ),
    grows(
      'solve: costs and diagonals',
      4000,
      on(field, (map) => solve(map, ORIGIN, farCorner(map), { cost, diagonal: true })),
    ),
    same(
      'solve: a short way on a large map',
      4000,
      on(pillars, (map) => solve(map, ORIGIN, { x: 3, y: 3 })),
    ),
    grows(
      'solve: diagonals among pillars',
      4000,
      on(pillars, (map) => solve(map, ORIGIN, { x: map.width - 1, y: 0 }, { diagonal: true })),
    ),
    grows(
      'solve: as near as a wall allows',
      4000,
      on(walledOff, (map) => solve(map, ORIGIN, farCorner(map), { nearest: true })),
    ),
    same(
      'reachable: a range of six',
      4000,
      on(pillars, (map) => retro.reachable(map, ORIGIN, 6, { cost })),
    ),
    grows('smoothPath: along a hall', 200, (length) => {
      const hall = { width: length + 1, height: 3, data: new Uint8Array(3 * (length + 1)) }
      const path = solve(hall, ORIGIN, farCorner(hall))
      return () => retro.smoothPath(hall, path)
    }),
    // Between its furthest cells, as how much of a maze lies between two corners is a matter of luck.
    grows('solve: hexagons', 2000, (cells) => {
      const map = hexagons(cells)
      const longest = retro.longestPath(map)
      return () => solve(map, longest[0], longest[longest.length - 1])
    }),
    grows(
      'distances',
      4000,
      on(pillars, (map) => retro.distances(map, ORIGIN)),
    ),
    grows(
      'longestPath: with loops',
      2000,
      on(maze, (map) => retro.longestPath(map)),
    ),
    grows(
      'measure: with loops',
      2000,
      on(maze, (map) => retro.measure(map, ORIGIN, farCorner(map))),
    ),
    // How many floods it takes varies from maze to maze.
    grows(
      'addDoors: five mazes with loops',
      1000,
      (cells) => () =>
        times(5, (seed) => retro.addDoors(retro.generateMaze({ ...landscape(cells), braid: 0.4, seed }))),
    ),
    grows(
      'FlowField: make one, and aim with costs',
      4000,
      on(pillars, (map) => new FlowField(map, { cost }).aim(ORIGIN)),
    ),
    grows('FlowField: with diagonals, and a step', 4000, (cells) => {
      const flow = new FlowField(pillars(cells), { diagonal: true })
      return () => {
        flow.aim(ORIGIN)
        return flow.step({ x: 3, y: 3 })
      }
    }),
    same('FlowField: next', 4000, (cells) => {
      const flow = new FlowField(pillars(cells))
      flow.aim(ORIGIN)
      return () => flow.next({ x: 3, y: 3 }, { not: 'west' })
    }),
    grows(
      'fieldOfView: among pillars, at any range',
      4000,
      on(pillars, (map) => fieldOfView(map, ORIGIN, Infinity, () => {})),
    ),
    same(
      'fieldOfView: a lamp on a large map',
      4000,
      on(field, (map) => fieldOfView(map, ORIGIN, 8, () => {})),
    ),
    grows('canSee: along a hall', 100, (length) => {
      const hall = { width: length + 1, height: length + 1, data: new Uint8Array((length + 1) ** 2) }
      return () => retro.canSee(hall, ORIGIN, { x: length, y: length >> 1 })
    }),
    grows(
      'toTiles: wide corridors',
      2000,
      on(maze, (map) => retro.toTiles(map, { corridorSize: 3 })),
    ),
    grows(
      'toText',
      2000,
      on(maze, (map) => retro.toText(map, { wall: '█' })),
    ),
    grows(
      'toTiled, with tilesetSvg',
      2000,
      on(maze, (map) => [retro.toTiled(map), retro.tilesetSvg()]),
    ),
    grows(
      'toSvg: a maze and its solution',
      2000,
      on(maze, (map) => toSvg(map, { path: solve(map, ORIGIN, farCorner(map)), markers: true })),
    ),
    grows(
      'toSvg: tiles',
      4000,
      on(pillars, (map) => toSvg(map)),
    ),
    grows(
      'toSvg: hexagons',
      2000,
      on(hexagons, (map) => toSvg(map)),
    ),
    grows(
      'Maze: toJSON and fromJSON',
      2000,
      on(maze, (map) => retro.Maze.fromJSON(map.toJSON())),
    ),
    grows(
      'GridMaze: toJSON and fromJSON',
      2000,
      on(hexagons, (map) => retro.GridMaze.fromJSON(map.toJSON())),
    ),
  ]
}
