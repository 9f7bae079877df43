import { CanvasSource, Rectangle, Texture } from 'pixi.js'
import { fontHas } from '../platform/font-coverage.js'
import { FLOOR } from './art/floor.js'
import { BLAST, MARKS, PIXEL, SHIELD, SPARK } from './art/marks.js'
import type { Picture } from './art/picture.js'
import { PLAYER_ART } from './art/player.js'
import { ROBOT_ART, WARDEN_ART } from './art/robots.js'
import { GLYPH } from './dimensions.js'

const ATLAS_SIZE = 512
const LAST_CODE_POINT = 0x2215
/** Glyphs are drawn this much too big and then sampled, which leaves no trace of the system's smoothing. */
const OVERSAMPLE = 4
const FONT = `${GLYPH * OVERSAMPLE}px "Press Start 2P"`

const PICTURES: Picture[] = [
  FLOOR,
  SHIELD,
  PIXEL,
  ...Object.values(ROBOT_ART).flatMap(({ poses }) => poses),
  ...[...PLAYER_ART, WARDEN_ART, MARKS, BLAST, SPARK].flatMap((set) => Object.values(set).flat()),
]

/** Every picture and every character, as parts of one texture. */
export type Textures = ReadonlyMap<Picture | string, Texture>

function blankCanvas(size: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size })
  // This keeps the pixels out of the GPU, so that they outlive a lost context.
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('this browser has no 2D canvas.')
  return context
}

/** Hands out the atlas's space row by row, with a pixel between neighbours. */
function shelves(): (width: number, height: number) => Rectangle {
  let [x, y, rowHeight] = [0, 0, 0]
  return (width, height) => {
    if (x + width > ATLAS_SIZE) [x, y, rowHeight] = [0, y + rowHeight + 1, 0]
    const frame = new Rectangle(x, y, width, height)
    x += width + 1
    rowHeight = Math.max(rowHeight, height)
    return frame
  }
}

function toImage({ width, height, at }: Picture): ImageData {
  const image = new ImageData(width, height)
  const pixels = new DataView(image.data.buffer)
  for (let index = 0; index < width * height; index++) {
    const colour = at(index % width, Math.floor(index / width))
    if (colour !== undefined) pixels.setUint32(index * 4, colour * 0x100 + 0xff)
  }
  return image
}

/** The font's l has a flag and a foot, like its 1. This leaves the stem and a short tail. */
function trimEll(atlas: CanvasRenderingContext2D, { x, y }: Rectangle): void {
  atlas.clearRect(x, y, 3, GLYPH)
  atlas.clearRect(x + 6, y, 2, GLYPH)
}

export async function bakeTextures(): Promise<Textures> {
  const characters = Array.from({ length: LAST_CODE_POINT + 1 }, (_, code) =>
    String.fromCharCode(code),
  ).filter(fontHas)
  await document.fonts.load(FONT, characters.join('')).catch((cause) => {
    throw new Error('its font did not load.', { cause })
  })

  const atlas = blankCanvas(ATLAS_SIZE)
  atlas.imageSmoothingEnabled = false
  const place = shelves()
  const frames = new Map<Picture | string, Rectangle>()
  for (const picture of PICTURES) {
    const frame = place(picture.width, picture.height)
    atlas.putImageData(toImage(picture), frame.x, frame.y)
    frames.set(picture, frame)
  }

  const large = blankCanvas(GLYPH * OVERSAMPLE)
  large.font = FONT
  large.fillStyle = 'white'
  for (const character of characters) {
    const frame = place(GLYPH, GLYPH)
    large.clearRect(0, 0, large.canvas.width, large.canvas.height)
    large.fillText(character, 0, large.canvas.height)
    atlas.drawImage(large.canvas, frame.x, frame.y, GLYPH, GLYPH)
    if (character === 'l') trimEll(atlas, frame)
    frames.set(character, frame)
  }

  const source = new CanvasSource({ resource: atlas.canvas, scaleMode: 'nearest' })
  return new Map([...frames].map(([key, frame]) => [key, new Texture({ source, frame })]))
}
