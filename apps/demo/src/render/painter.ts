import { INK } from '../art/colours.js'
import { PIXEL } from '../art/marks.js'
import type { Picture } from '../art/picture.js'
import { SMALL_FONT } from '../art/small-font.js'
import type { Press } from '../input/press.js'
import type { Beside } from '../shell/beside.js'
import { GLYPH, MIDDLE, SCREEN } from './dimensions.js'

/** Twice what the busiest fight needs. Any more in one frame are left out. */
export const MAX_STAMPS = 4096
const WHITE = 0xffffff
/** The outlines of neighbouring small letters overlap. */
const SMALL_OVERLAP = 1
const ALIGNMENT = { left: 0, centre: 0.5, right: 1 }

export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface Style {
  /** Multiplies the picture's colours. */
  colour?: number
  alpha?: number
  scale?: number
  flip?: boolean
}

export interface TextStyle extends Style {
  align?: keyof typeof ALIGNMENT
}

/** One picture on the screen. Every number is whole. */
export interface Stamp {
  picture: Picture
  x: number
  y: number
  /** Below 0 if the picture is flipped, and `x` is then its right edge. */
  width: number
  height: number
  colour: number
  /** From 0 to 255. */
  opacity: number
}

/** A picture of each character. */
export type Font = ReadonlyMap<string, Picture>

const blankStamp = (): Stamp => ({
  picture: PIXEL,
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  colour: WHITE,
  opacity: 0,
})
const smallGlyph = (character: string): Picture => SMALL_FONT[character] ?? SMALL_FONT['?']

export function smallWidth(text: string): number {
  let width = SMALL_OVERLAP
  for (const character of text) width += smallGlyph(character).width - SMALL_OVERLAP
  return width
}

/** Screens are drawn afresh each frame, back to front, as a list of stamps. */
export class Painter {
  /** The first `count` are this frame's. */
  readonly stamps = Array.from({ length: MAX_STAMPS }, blankStamp)
  count = 0
  /** Words that this frame leaves to the page, which has room for them beside a phone's small picture. */
  hint: string | undefined
  /** What this frame leaves to the panels beside the picture. */
  beside: Beside | undefined
  /** Added to everything drawn, for scrolling and shaking. */
  #origin = { x: 0, y: 0 }
  readonly #font: Font
  #hotspots: { area: Area; press: Press }[] = []

  constructor(font: Font) {
    this.#font = font
  }

  frame(draw: () => void): void {
    this.count = 0
    this.hint = undefined
    this.beside = undefined
    this.#hotspots = []
    draw()
  }

  shifted(x: number, y: number, draw: () => void): void {
    const before = this.#origin
    this.#origin = { x: before.x + Math.round(x), y: before.y + Math.round(y) }
    draw()
    this.#origin = before
  }

  fill({ x, y, width, height }: Area, colour: number, alpha = 1): void {
    this.rect(x, y, width, height, colour, alpha)
  }

  rect(x: number, y: number, width: number, height: number, colour: number, alpha = 1): void {
    if (width > 0 && height > 0)
      this.#place(PIXEL, x, y, Math.round(width), Math.round(height), colour, alpha)
  }

  /** By its top left corner. */
  tile(picture: Picture, x: number, y: number, colour = WHITE, alpha = 1): void {
    this.#place(picture, x, y, 1, 1, colour, alpha)
  }

  /** Centred on x and y. */
  picture(picture: Picture, x: number, y: number, style: Style = {}): void {
    const { scale = 1, flip = false, colour = WHITE, alpha = 1 } = style
    const width = picture.width * scale
    const left = Math.ceil(Math.floor(x) - width / 2)
    const top = Math.ceil(Math.floor(y) - (picture.height * scale) / 2)
    this.#place(picture, flip ? left + width : left, top, flip ? -scale : scale, scale, colour, alpha)
  }

  /** `y` is the top of the line. A character that the font lacks shows as a question mark. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { scale = 1, align = 'left', colour = INK.white, alpha = 1 } = style
    const characters = [...text]
    let left = x - characters.length * GLYPH * scale * ALIGNMENT[align]
    for (const character of characters) {
      const glyph = character !== ' ' && (this.#font.get(character) ?? this.#font.get('?'))
      if (glyph) this.#place(glyph, left, y, scale, scale, colour, alpha)
      left += GLYPH * scale
    }
  }

  /** Outlined capitals, seven pixels tall in all. */
  small(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { scale = 1, align = 'left', colour = INK.white, alpha = 1 } = style
    let left = x - smallWidth(text) * scale * ALIGNMENT[align]
    for (const character of text) {
      const glyph = smallGlyph(character)
      if (character !== ' ') this.#place(glyph, left, y, scale, scale, colour, alpha)
      left += (glyph.width - SMALL_OVERLAP) * scale
    }
  }

  /** A line across the middle of the screen. */
  line(text: string, y: number, colour: number = INK.white, scale = 1): void {
    this.text(text, MIDDLE, y, { colour, scale, align: 'centre' })
  }

  /** Makes a tap on the area count as this press. */
  hotspot(area: Area, press: Press): void {
    this.#hotspots.unshift({ area, press })
  }

  pressAt({ x, y }: { x: number; y: number }): Press {
    const holds = (area: Area): boolean =>
      x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height
    return this.#hotspots.find(({ area }) => holds(area))?.press ?? { action: 'tap' }
  }

  #place(
    picture: Picture,
    x: number,
    y: number,
    scaleX: number,
    scaleY: number,
    colour: number,
    alpha: number,
  ): void {
    const left = (Math.floor(x) + this.#origin.x) | 0
    const top = (Math.floor(y) + this.#origin.y) | 0
    const width = (picture.width * scaleX) | 0
    const height = (picture.height * scaleY) | 0
    const isOffScreen =
      left + Math.max(width, 0) <= 0 ||
      left + Math.min(width, 0) >= SCREEN.width ||
      top >= SCREEN.height ||
      top + height <= 0
    if (isOffScreen || alpha <= 0 || this.count === MAX_STAMPS) return
    const stamp = this.stamps[this.count++]
    stamp.picture = picture
    stamp.x = left
    stamp.y = top
    stamp.width = width
    stamp.height = height
    stamp.colour = colour
    stamp.opacity = (Math.min(1, alpha) * 255) | 0
  }
}
