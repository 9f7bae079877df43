import { Container, Sprite, type Texture } from 'pixi.js'
import type { Press } from '../platform/controls/press.js'
import { PIXEL } from './art/marks.js'
import type { Picture } from './art/picture.js'
import { INK } from './colours.js'
import { GLYPH, MIDDLE } from './dimensions.js'
import type { Textures } from './textures.js'

/** More than the busiest screen needs, so that play makes no new display objects. */
const SPRITES_AT_START = 1024

export interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface Style {
  colour?: number
  alpha?: number
  scale?: number
  flip?: boolean
}

export interface TextStyle extends Style {
  align?: 'left' | 'centre' | 'right'
}

/** Screens are drawn afresh each frame, back to front, onto a pool of sprites that is never torn down. */
export class Painter {
  readonly stage = new Container<Sprite>()
  /** Added to everything drawn, for scrolling and shaking. */
  origin = { x: 0, y: 0 }
  readonly #textures: Textures
  #used = 0
  #hotspots: { area: Area; press: Press }[] = []

  constructor(textures: Textures) {
    this.#textures = textures
    for (let count = 0; count < SPRITES_AT_START; count++) this.stage.addChild(new Sprite())
  }

  frame(draw: () => void): void {
    this.#used = 0
    this.#hotspots = []
    draw()
    for (const [index, sprite] of this.stage.children.entries()) sprite.visible = index < this.#used
  }

  shifted(x: number, y: number, draw: () => void): void {
    const before = this.origin
    this.origin = { x: before.x + x, y: before.y + y }
    draw()
    this.origin = before
  }

  fill({ x, y, width, height }: Area, colour: number, alpha = 1): void {
    if (width > 0 && height > 0)
      this.#place(PIXEL, x, y, { colour, alpha }).scale.set(Math.round(width), Math.round(height))
  }

  /** Centred on x and y. */
  picture(picture: Picture, x: number, y: number, style: Style = {}): void {
    const { scale = 1, flip = false } = style
    const [width, height] = [picture.width * scale, picture.height * scale]
    const left = Math.ceil(Math.floor(x) - width / 2)
    const top = Math.ceil(Math.floor(y) - height / 2)
    this.#place(picture, flip ? left + width : left, top, style).scale.set(flip ? -scale : scale, scale)
  }

  /** `y` is the top of the line. A character that the font lacks shows as a question mark. */
  text(text: string, x: number, y: number, style: TextStyle = {}): void {
    const { scale = 1, align = 'left' } = style
    const characters = [...text]
    const width = characters.length * GLYPH * scale
    const left = x - { left: 0, centre: width / 2, right: width }[align]
    characters.forEach((character, index) => {
      if (character === ' ') return
      const glyph = this.#textures.has(character) ? character : '?'
      this.#place(glyph, left + index * GLYPH * scale, y, { colour: INK.white, ...style }).scale.set(scale)
    })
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

  #place(key: Picture | string, x: number, y: number, { colour = 0xffffff, alpha = 1 }: Style): Sprite {
    const sprite = this.stage.children[this.#used++] ?? this.stage.addChild(new Sprite())
    sprite.texture = this.#textures.get(key) as Texture
    sprite.position.set(Math.floor(x + this.origin.x), Math.floor(y + this.origin.y))
    sprite.tint = colour
    sprite.alpha = alpha
    return sprite
  }
}
