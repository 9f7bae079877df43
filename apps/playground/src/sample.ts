import {
  ALGORITHMS,
  type Algorithm,
  addDoors,
  type Cell,
  carveSteps,
  type Grid,
  generateCave,
  generateDungeon,
  generateGridMaze,
  generateMaze,
  hexGrid,
  type Level,
  type Maze,
  type MazeOptions,
  type Measures,
  measure,
  type Opening,
  openWall,
  type Point,
  ringGrid,
  type SvgOptions,
  solve,
  toSvg,
  triangleGrid,
} from '@retro/seeded-maze'
import { literal, program, Written, written } from './code.js'
import { locksOf, measureWalk, WALK_CODE, walkTo } from './fetch-keys.js'
import { isLevel, type Settings } from './settings.js'

export type Look = Omit<SvgOptions, 'path'>

/** A map of any kind, made from the settings, with the code that makes the same. */
export interface Sample {
  code: string
  measures: Measures
  /** With the path from the start to the exit, or to the cell under a point. */
  svg(look: Look, target?: Point): string
  /** For the kinds that can be a Tiled map. */
  squares?: Maze | Level
  level?: Level
  carving?: { options: MazeOptions; steps(): Opening[] }
}

export function cellUnder({ width, height }: Maze | Level, { x, y }: Point): Cell {
  const within = (place: number, count: number): number => Math.min(Math.max(Math.floor(place), 0), count - 1)
  return { x: within(x, width), y: within(y, height) }
}

/** Marks the ends, as a level does by itself, and hides the line between them unless it is asked for. */
export function lookOf({ kind, solution }: Pick<Settings, 'kind' | 'solution'>): Look {
  const markers = !isLevel(kind)
  return solution ? { markers } : { markers, pathColor: 'none', markerColor: '#d22' }
}

function codeFor(settings: Settings, imports: string[], lines: string[], path: string): string {
  const look = written({ path: new Written(null, path), ...lookOf(settings) })
  return program([...imports, 'solve', 'toSvg'], [...lines, `const svg = toSvg(map, ${look.code})`])
}

function algorithmOf({ algorithm }: Settings): Written<Algorithm> {
  return new Written(ALGORITHMS[algorithm], algorithm)
}

/** About a fifth of a side, in the very middle of it. */
function middle(length: number): [start: number, size: number] {
  const start = Math.min(Math.floor(length * 0.4), Math.floor((length - 1) / 2))
  return [start, length - 2 * start]
}

function squareSample(settings: Settings): Sample {
  const { seed, width, height, braid, symmetry, wrap, hall, doors } = settings
  const [[x, hallWidth], [y, hallHeight]] = [middle(width), middle(height)]
  const options = written({
    seed,
    algorithm: algorithmOf(settings),
    width,
    height,
    braid,
    symmetry: symmetry === 'none' ? undefined : symmetry,
    wrap: wrap === 'none' ? undefined : wrap,
    halls: hall ? [{ x, y, width: hallWidth, height: hallHeight }] : undefined,
  })
  const map = generateMaze(options.value)
  const imports = ['generateMaze', settings.algorithm]
  const lines = [`const map = generateMaze(${options.code})`]
  let entrance: Opening = { x: 0, y: 0, side: wrap === 'x' ? 'north' : 'west' }
  let exit: Opening = { x: width - 1, y: height - 1, side: wrap === 'x' ? 'south' : 'east' }
  // A maze that wraps both ways has no edge for a door.
  const hasEdge = wrap !== 'xy'
  if (hasEdge && doors === 'furthest') {
    ;({ entrance, exit } = addDoors(map))
    imports.push('addDoors')
    lines.push('const { entrance, exit } = addDoors(map)')
  } else {
    lines.push(
      `const entrance = ${literal({ x: entrance.x, y: entrance.y })}`,
      `const exit = ${literal({ x: exit.x, y: exit.y })}`,
    )
    for (const [name, door] of Object.entries(hasEdge ? { entrance, exit } : {})) {
      openWall(map, door)
      lines.push(`openWall(map, { ...${name}, side: ${literal(door.side)} })`)
    }
    if (hasEdge) imports.push('openWall')
  }
  const code = codeFor(settings, imports, lines, 'solve(map, entrance, exit)')
  return {
    code,
    squares: map,
    measures: measure(map, entrance, exit) as Measures,
    svg: (look, target) =>
      toSvg(map, { ...look, path: solve(map, entrance, target ? cellUnder(map, target) : exit) }),
    carving: { options: options.value, steps: () => carveSteps(options.value) },
  }
}

function gridSample<Size extends object>(
  settings: Settings,
  name: string,
  makeGrid: (size: Size) => Grid,
  size: Size,
): Sample {
  const grid = new Written(makeGrid(size), `${name}(${literal(size)})`)
  const options = written({
    seed: settings.seed,
    grid,
    algorithm: algorithmOf(settings),
    braid: settings.braid,
  })
  const map = generateGridMaze(options.value)
  const { entrance, exit } = addDoors(map)
  const lines = [`const map = generateGridMaze(${options.code})`, 'const { entrance, exit } = addDoors(map)']

  function nearest({ x, y }: Point): number {
    const gaps = Array.from(map.cells, (_, cell) =>
      Math.hypot(map.centre(cell).x - x, map.centre(cell).y - y),
    )
    return gaps.indexOf(Math.min(...gaps))
  }
  return {
    code: codeFor(
      settings,
      ['addDoors', 'generateGridMaze', name, settings.algorithm],
      lines,
      'solve(map, entrance.cell, exit.cell)',
    ),
    measures: measure(map, entrance.cell, exit.cell) as Measures,
    svg: (look, target) =>
      toSvg(map, { ...look, path: solve(map, entrance.cell, target ? nearest(target) : exit.cell) }),
  }
}

function levelSample<Options>(
  settings: Settings,
  name: string,
  generate: (options: Options) => Level,
  options: Written<Options>,
): Sample {
  const level = generate(options.value)
  const made = `const map = ${name}(${options.code})`
  return {
    code:
      locksOf(level).length > 0
        ? codeFor(settings, [name], [made, ...WALK_CODE], 'path')
        : codeFor(settings, [name], [made], 'solve(map, map.start, map.exit)'),
    squares: level,
    level,
    measures: measureWalk(level),
    svg: (look, target) =>
      toSvg(level, { ...look, path: walkTo(level, target ? cellUnder(level, target) : level.exit) }),
  }
}

/** Throws the library's RangeError for settings that do not go together. */
export function makeSample(settings: Settings): Sample {
  const { kind, seed, width, height, rings, locks, loops, fill } = settings
  switch (kind) {
    case 'square':
      return squareSample(settings)
    case 'round':
      return gridSample(settings, 'ringGrid', ringGrid, { rings })
    case 'hexagons':
      return gridSample(settings, 'hexGrid', hexGrid, { width, height })
    case 'triangles':
      return gridSample(settings, 'triangleGrid', triangleGrid, { width, height })
    case 'dungeon':
      return levelSample(
        settings,
        'generateDungeon',
        generateDungeon,
        written({ seed, width, height, locks, loops }),
      )
    case 'cave':
      return levelSample(settings, 'generateCave', generateCave, written({ seed, width, height, fill }))
  }
}

/** The sample, or what is wrong with the settings. */
export function trySample(settings: Settings): Sample | string {
  try {
    return makeSample(settings)
  } catch (error) {
    if (error instanceof RangeError) return `These settings make no map: ${error.message}.`
    throw error
  }
}
