import { createRequire } from 'node:module'
import type { Tiles } from '@retro/seeded-maze'

export const rot: typeof import('rot-js') = createRequire(import.meta.url)('rot-js')

/** Collects what one of rot.js's generators makes. */
export function rotTiles(
  width: number,
  height: number,
  create: (set: (x: number, y: number, wall: number) => void) => void,
): Tiles {
  const data = new Uint8Array(width * height)
  create((x, y, wall) => {
    data[y * width + x] = wall
  })
  return { width, height, data }
}
