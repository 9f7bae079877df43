import type { Shades } from './colours.js'
import { COMMON, lettered, mix, OUTLINE, type Palette } from './palette.js'

/** Rows of pixels as characters of a palette. */
export type Drawing = string

/** Gives a pixel's colour, with its opacity if that is under 1, or nothing to leave it as it is. */
export type Pigment = (x: number, y: number) => number | readonly [number, number] | undefined | false

/** A rectangle of pixels. Pictures are painted once, as their modules load, and then only read. */
export class Picture {
  readonly width: number
  readonly height: number
  /** 0xAARRGGBB, row by row. */
  readonly pixels: Uint32Array

  constructor(width: number, height: number, pigment?: Pigment) {
    this.width = width
    this.height = height
    this.pixels = new Uint32Array(width * height)
    if (pigment) this.paint(pigment)
  }

  /** The colour at a pixel, or undefined where it is clear. */
  at(x: number, y: number): number | undefined {
    const pixel = this.#holds(x, y) ? this.pixels[y * this.width + x] : 0
    return pixel === 0 ? undefined : pixel & 0xffffff
  }

  dot(x: number, y: number, colour: number, alpha = 1): this {
    const column = Math.round(x)
    const row = Math.round(y)
    if (alpha <= 0 || !this.#holds(column, row)) return this
    const index = row * this.width + column
    const under = this.pixels[index]
    const cover = alpha + ((under >>> 24) / 255) * (1 - alpha)
    this.pixels[index] =
      (Math.round(cover * 255) << 24) | (alpha < 1 ? mix(under, colour, alpha / cover) : colour)
    return this
  }

  rect(left: number, top: number, width: number, height: number, colour: number, alpha = 1): this {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) this.dot(x, y, colour, alpha)
    return this
  }

  line(fromX: number, fromY: number, toX: number, toY: number, colour: number): this {
    const steps = Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY), 1))
    for (let step = 0; step <= steps; step++)
      this.dot(fromX + ((toX - fromX) * step) / steps, fromY + ((toY - fromY) * step) / steps, colour)
    return this
  }

  paint(pigment: Pigment): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        const paint = pigment(x, y)
        if (typeof paint === 'number') this.dot(x, y, paint)
        else if (paint) this.dot(x, y, paint[0], paint[1])
      }
    }
    return this
  }

  /** Lays another picture over this one, by its top left corner. */
  stamp({ width, pixels }: Picture, left = 0, top = 0): this {
    pixels.forEach((pixel, index) => {
      this.dot(
        left + (index % width),
        top + Math.floor(index / width),
        pixel & 0xffffff,
        (pixel >>> 24) / 255,
      )
    })
    return this
  }

  /** A copy, a pixel larger all round, with a line round its shape. */
  outlined(colour: number = OUTLINE): Picture {
    const isSolid = (x: number, y: number): boolean => this.at(x - 1, y - 1) !== undefined
    return new Picture(
      this.width + 2,
      this.height + 2,
      (x, y) => (isSolid(x - 1, y) || isSolid(x + 1, y) || isSolid(x, y - 1) || isSolid(x, y + 1)) && colour,
    ).stamp(this, 1, 1)
  }

  /** A copy with each colour changed. */
  recoloured(change: (colour: number) => number): Picture {
    return new Picture(this.width, this.height, (x, y) => {
      const colour = this.at(x, y)
      return colour !== undefined && change(colour)
    })
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }
}

const rowsOf = (drawing: Drawing): string[] => drawing.trim().split(/\s+/)

/** The palette's characters are added to those of `COMMON`. */
export function picture(drawing: Drawing, palette: Palette = {}): Picture {
  const rows = rowsOf(drawing)
  const ragged = rows.findIndex(({ length }) => length !== rows[0].length)
  if (ragged >= 0)
    throw new Error(`A drawing's row ${ragged + 1} is not as wide as its first: ${rows[ragged]}`)
  return new Picture(rows[0].length, rows.length, (x, y) => palette[rows[y][x]] ?? COMMON[rows[y][x]])
}

/** Gives a drawing its own colour. */
export function wearing({ deep, dark, main, light }: Shades): Palette {
  return lettered('=-#+', [deep, dark, main, light])
}

/** Cuts drawings that stand side by side into one each. */
export function frames(strip: string): Drawing[] {
  const rows = strip
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/ +/))
  return rows[0].map((_, frame) => rows.map((row) => row[frame]).join('\n'))
}

/** A whole from its left half, and from another half if the sides differ. The light is on the left, so the right has no highlights. */
export function mirrored(left: Drawing, right: Drawing = left): Drawing {
  const shaded = rowsOf(right.replaceAll('+', '#').replaceAll('6', '5'))
  return rowsOf(left)
    .map((row, y) => row + [...shaded[y]].reverse().join(''))
    .join('\n')
}
