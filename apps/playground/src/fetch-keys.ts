import { type Cell, type Dungeon, type Level, type Measures, measure, solve } from '@retro/seeded-maze'
import { odds } from './difficulty.js'

export const locksOf = (level: Level): Dungeon['locks'] => (level as Partial<Dungeon>).locks ?? []

/** The stretches of a walk from the start to a tile, by way of the key to each door in between. */
export function legsTo(level: Level, goal: Cell): [from: Cell, to: Cell][] {
  // No corridor leads round a door, so every walk passes the doors that the shortest one does.
  const shortest = solve(level, level.start, goal) ?? []
  const passed = locksOf(level).filter(({ door }) =>
    shortest.some(({ x, y }) => x === door.x && y === door.y),
  )
  const stops = [level.start, ...passed.map(({ key }) => key), goal]
  return stops.slice(1).map((stop, index) => [stops[index], stop])
}

export function walkTo(level: Level, goal: Cell): Cell[] {
  return [level.start, ...legsTo(level, goal).flatMap((leg) => solve(level, ...leg)?.slice(1) ?? [])]
}

/** Lines that give `walkTo(map, map.exit)` as `path`. */
export const WALK_CODE = [
  'const keys = map.locks.map(({ key }) => key)',
  'const path = [map.start]',
  'for (const stop of [...keys, map.exit])',
  '  path.push(...solve(map, path.at(-1), stop).slice(1))',
]

/** Of the whole walk to the exit. The odds of a difficulty are in proportion to effort, so those of the legs add up. */
export function measureWalk(level: Level): Measures {
  const legs = legsTo(level, level.exit).map((leg) => measure(level, ...leg) as Measures)
  const sum = (part: (leg: Measures) => number): number => legs.reduce((total, leg) => total + part(leg), 0)
  const effort = sum(({ difficulty }) => odds(difficulty))
  return {
    length: sum(({ length }) => length),
    decisions: sum(({ decisions }) => decisions),
    deadEnds: legs[0].deadEnds,
    difficulty: effort / (effort + 1),
  }
}
