export const TICKS_PER_SECOND = 60
export const TICK_MS = 1000 / TICKS_PER_SECOND

/** Positions and speeds are whole sixteenths of a pixel, so every machine agrees on them. */
export const SUBPIXELS = 16

export function px(pixels: number): number {
  return pixels * SUBPIXELS
}
