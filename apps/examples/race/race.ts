import type { Key } from 'node:readline'
import { generateMaze, neighbour, type Side, toText } from '@retro/seeded-maze'
import { drive, formatTime, Stopwatch } from '@retro/timer'
import { colour, show } from './terminal.js'

const KEYS: Record<string, Side> = { up: 'north', right: 'east', down: 'south', left: 'west' }

export function raceTime(ms: number): string {
  return formatTime(ms, { decimals: 2, round: 'down' })
}

/** Runs one race from the top left to the bottom right, and returns its time in ms. */
export async function race(track: number, nextKey: () => Promise<Key>): Promise<number> {
  const maze = generateMaze({ width: 18, height: 9, seed: track, braid: 0.2 })
  const goal = { x: maze.width - 1, y: maze.height - 1 }
  let runner = { x: 0, y: 0 }
  const watch = new Stopwatch({ paused: true })

  function draw(): void {
    // Two characters to a tile make it square.
    const tiles = toText(maze)
      .split('\n')
      .map((row) => [...row].map((tile): string => (tile === '#' ? '██' : '  ')))
    tiles[2 * goal.y + 1][2 * goal.x + 1] = colour(93, '<>')
    tiles[2 * runner.y + 1][2 * runner.x + 1] = colour(92, '()')
    const picture = tiles.map((row) => row.join('').replace(/█+/g, (wall) => colour(34, wall)))
    show(`TRACK ${track}   ${raceTime(watch.elapsed)}`, ...picture, 'Arrows run to the <>. Esc quits.')
  }

  const stopWatch = drive(watch, { interval: 5 })
  const redraw = setInterval(() => watch.paused || draw(), 100)
  while (runner.x !== goal.x || runner.y !== goal.y) {
    draw()
    const { name = '' } = await nextKey()
    const side = KEYS[name]
    if (!side || !maze.isOpen(runner.x, runner.y, side)) continue
    watch.resume()
    runner = neighbour(runner, side)
  }
  stopWatch()
  clearInterval(redraw)
  return watch.elapsed
}
