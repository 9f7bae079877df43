import type { MazeOptions } from '@retro/seeded-maze'
import { grows, listOf, type Probe, type Retro, reloading, same, times } from '../probe.js'

/** A map of about this many cells, four times as wide as high. */
export function landscape(cells: number, least = 2): Pick<MazeOptions, 'width' | 'height' | 'seed'> {
  const height = Math.max(least, Math.round(Math.sqrt(cells / 4)))
  return { width: Math.max(least, Math.round(cells / height)), height, seed: 'survey' }
}

function randomProbes({ Random }: Retro): Probe[] {
  const random = new Random('survey')
  const onList =
    (work: (list: number[]) => unknown): Probe['prepare'] =>
    (length) => {
      const list = listOf(length, (index) => index)
      return () => work(list)
    }
  return [
    grows('Random: a seed of many letters', 100, (letters) => {
      const seed = 'é'.repeat(letters)
      return () => new Random(seed)
    }),
    grows(
      'Random: int, between, float and chance',
      100,
      (draws) => () =>
        times(
          draws,
          () =>
            random.int(2 ** 40) +
            random.between(1, 6) +
            random.floatBetween(0, random.float()) +
            Number(random.chance(0.3)),
        ),
    ),
    same('Random: pick', 1000, onList(random.pick)),
    same(
      'Random: sample three',
      1000,
      onList((list) => random.sample(list, 3)),
    ),
    grows('Random: shuffle', 1000, onList(random.shuffle)),
    grows('Random: weighted', 100, (length) => {
      const table = listOf(length, (item): [number, number] => [item, item + 0.5])
      return () => random.weighted(table)
    }),
    grows('Random: fork', 100, (forks) => () => times(forks, (label) => random.fork(label))),
    same('Random: snapshot and restore', 100, () => reloading(random)),
  ]
}

/** Making maps. paths.ts uses them. */
export function mazeProbes(retro: Retro): Probe[] {
  const { generateMaze, generateGridMaze, generateCave, generateDungeon, berzerkRoom } = retro
  const algorithms = Object.keys(retro.ALGORITHMS).map((name) => retro[name as 'prim'])
  const shaped = (
    name: string,
    shape: (size: Pick<MazeOptions, 'width' | 'height'>) => Partial<MazeOptions>,
  ): Probe =>
    grows(`generateMaze: ${name}`, 2000, (cells) => {
      const options = { ...landscape(cells, 4), ...shape(landscape(cells, 4)) }
      return () => generateMaze(options)
    })
  const grids = {
    hexGrid: (cells: number) => retro.hexGrid(landscape(cells)),
    triangleGrid: (cells: number) => retro.triangleGrid(landscape(cells)),
    ringGrid: (cells: number) => retro.ringGrid({ rings: Math.round(Math.sqrt(cells / 3)) }),
  }
  return [
    ...randomProbes(retro),
    ...algorithms.map((algorithm) => shaped(`${algorithm.name}, braided`, () => ({ algorithm, braid: 0.5 }))),
    // The README says that wilson is slow on a strip, as a random walk must be.
    ...algorithms
      .filter((algorithm) => algorithm !== retro.wilson)
      .map((algorithm) =>
        shaped(`${algorithm.name}, a strip`, ({ width, height }) => ({
          algorithm,
          width: 4,
          height: (width * height) >> 2,
        })),
      ),
    shaped('a mask like a comb', () => ({
      algorithm: retro.huntAndKill,
      mask: (x, y) => y === 0 || x % 3 > 0,
    })),
    shaped('a mask of specks', () => ({ mask: (x, y) => x % 3 > 0 && y % 3 > 0, pieces: 'each' })),
    shaped('many halls, mirrored and wrapped', ({ width, height }) => ({
      symmetry: 'xy',
      wrap: 'xy',
      halls: listOf((width >> 2) * (height >> 2), (hall) => ({
        x: (hall % (width >> 2)) * 4,
        y: Math.floor(hall / (width >> 2)) * 4,
        width: 2,
        height: 2,
      })),
    })),
    grows('carveSteps, played on a blankMaze', 2000, (cells) => () => {
      const maze = retro.blankMaze(landscape(cells))
      const steps = retro.carveSteps(landscape(cells))
      for (const step of steps) retro.openWall(maze, step)
      for (const step of steps) retro.closeWall(maze, step)
    }),
    ...Object.entries(grids).map(([name, gridOf]) =>
      grows(
        `generateGridMaze: ${name}`,
        2000,
        (cells) => () => generateGridMaze({ grid: gridOf(cells), seed: 1, braid: 0.3 }),
      ),
    ),
    grows(
      'generateCave: narrow',
      4000,
      (cells) => () => generateCave({ ...landscape(cells, 8), fill: 0.55 }),
    ),
    grows(
      'generateDungeon: small rooms, every loop, and locks along the way',
      4000,
      (cells) => () =>
        generateDungeon({
          ...landscape(cells, 8),
          roomSize: { min: 3, max: 5 },
          loops: 1,
          locks: Math.floor(Math.sqrt(cells) / 10),
        }),
    ),
    grows('MazeWorld: far chunks', 10, (chunks) => {
      const world = new retro.MazeWorld({ seed: 1, width: 8, height: 8 })
      return () => times(chunks, (chunk) => world.chunk(2 ** 40 + chunk, -chunk))
    }),
    grows(
      'berzerkRoom, and its cells',
      10,
      (rooms) => () =>
        times(rooms, (room) => {
          const cell = retro.berzerkCellAt(retro.berzerkCellCentre({ x: room % 5, y: 1 }))
          return berzerkRoom(room, 49).maze.step(cell, 'east') ?? retro.neighbour(cell, 'north')
        }),
    ),
  ]
}
