import {
  ALGORITHMS,
  addDoors,
  type Grid,
  generateCave,
  generateDungeon,
  generateGridMaze,
  generateMaze,
  hexGrid,
  type Level,
  ringGrid,
  solve,
  toSvg,
} from '@retro/seeded-maze'
import { defineComponent, h, ref } from 'vue'
import { choice, livePicture, textBox } from './controls.js'

const STYLE = { background: 'none', wallColor: 'currentColor', pathColor: '#e5484d', markers: true }

const level = (map: Level): string => toSvg(map, { ...STYLE, path: solve(map, map.start, map.exit) })

function onGrid(grid: Grid, seed: string): string {
  const maze = generateGridMaze({ grid, seed })
  const { entrance, exit } = addDoors(maze)
  return toSvg(maze, { ...STYLE, path: solve(maze, entrance.cell, exit.cell) })
}

const DRAWINGS: Record<string, (seed: string) => string> = {
  ...Object.fromEntries(
    Object.entries(ALGORITHMS).map(([name, algorithm]) => [
      name,
      (seed: string): string => {
        const maze = generateMaze({ width: 28, height: 13, seed, algorithm })
        const { entrance, exit } = addDoors(maze)
        return toSvg(maze, { ...STYLE, path: solve(maze, entrance, exit) })
      },
    ]),
  ),
  rings: (seed) => onGrid(ringGrid({ rings: 9 }), seed),
  hexagons: (seed) => onGrid(hexGrid({ width: 22, height: 11 }), seed),
  dungeon: (seed) => level(generateDungeon({ width: 80, height: 38, seed })),
  cave: (seed) => level(generateCave({ width: 80, height: 38, seed })),
}

export default defineComponent(() => {
  const kind = ref('backtracker')
  const seed = ref('cat')
  return () =>
    livePicture(
      [choice('Map', kind, Object.keys(DRAWINGS)), textBox('Seed', seed)],
      h('div', { innerHTML: DRAWINGS[kind.value](seed.value) }),
    )
})
