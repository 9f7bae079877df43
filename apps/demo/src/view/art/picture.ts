import { INK, type Shades } from '../colours.js'

/** Rows of pixels: `#` main, `+` light, `-` dark, `o` white, `x` black, `r` red, and `.` for nothing. */
export type Drawing = string

export interface Picture {
  width: number
  height: number
  /** The colour at a pixel, or undefined where it is clear. */
  at(x: number, y: number): number | undefined
}

/** White, so that it can be tinted. */
const PLAIN: Shades = { dark: 0x808080, main: 0xffffff, light: 0xffffff }

export function picture(drawing: Drawing, { main, light, dark }: Shades = PLAIN): Picture {
  const rows = drawing.trim().split(/\s+/)
  const palette: Record<string, number> = {
    '#': main,
    '+': light,
    '-': dark,
    o: INK.white,
    x: INK.night,
    r: INK.red,
  }
  return { width: rows[0].length, height: rows.length, at: (x, y) => palette[rows[y][x]] }
}

/** Cuts drawings that stand side by side into one each. */
export function frames(strip: string): Drawing[] {
  const rows = strip
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/))
  return rows[0].map((_, frame) => rows.map((row) => row[frame]).join('\n'))
}
