import { type Level, toSvg } from '@retro/seeded-maze'
import { locksOf } from './fetch-keys.js'
import type { Look } from './sample.js'

const MIDDLE = { x: 1, y: 1 }
/** Off the tiles of an icon, so that it is not drawn. */
const NOWHERE = { x: -1, y: -1 }

/** Numbers each key and its door, whose colours are lost in a photocopy and to some eyes. */
export function withLockNumbers(svg: string, level: Level): string {
  const numbers = locksOf(level).flatMap(({ key, door }, index) =>
    [key, door].map(({ x, y }) => {
      const place = `translate(${x + (x < level.width / 2 ? 1.7 : -0.7)} ${y + (y < level.height / 2 ? 1.7 : -0.7)})`
      return `<g class="lock-number" transform="${place}" font-family="sans-serif" font-size="1.3" font-weight="bold" text-anchor="middle"><circle r=".75" fill="#fff" stroke="#111" stroke-width=".1"/><text y=".46" fill="#111">${index + 1}</text></g>`
    }),
  )
  return svg.replace(/<\/g>\s*<\/svg>/, (end) => numbers.join('') + end)
}

/** HTML that says what a level's marks mean. The library draws each icon, as it does on the map. */
export function legendOf(level: Level, { markerColor, pathColor }: Look): string {
  const item = (marks: object, meaning: string): string => {
    const tiles = { width: 3, height: 3, data: new Uint8Array(9), ...marks }
    return `<span>${toSvg(tiles, { markerColor, background: 'none', title: '' })}${meaning}</span>`
  }
  const ends = item({ start: MIDDLE }, 'Start') + item({ exit: MIDDLE }, 'Exit')
  const locks = locksOf(level)
  if (locks.length === 0) return ends
  const order = locks.map((_, index) => `key ${index + 1}, door ${index + 1}`).join(', ')
  return (
    ends +
    item({ locks: [{ key: MIDDLE, door: NOWHERE }] }, 'Key') +
    item({ locks: [{ key: NOWHERE, door: MIDDLE }] }, 'Locked door') +
    `<span>${pathColor === 'none' ? 'Fetch a key to open the door with its number.' : `The way: ${order}, exit.`}</span>`
  )
}
