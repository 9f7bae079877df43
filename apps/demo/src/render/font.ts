import { fontHas } from '../art/font-coverage.js'
import { Picture } from '../art/picture.js'
import { blankCanvas } from './blank-canvas.js'
import { GLYPH } from './dimensions.js'
import type { Font } from './painter.js'

const LAST_CODE_POINT = 0x2215
/** Glyphs are drawn this much too big and then sampled, which leaves no trace of the system's smoothing. */
const OVERSAMPLE = 4
const SIZE = GLYPH * OVERSAMPLE
const FONT = `${SIZE}px "Press Start 2P"`

export async function loadFont(): Promise<Font> {
  const characters = Array.from({ length: LAST_CODE_POINT + 1 }, (_, code) =>
    String.fromCharCode(code),
  ).filter(fontHas)
  await document.fonts.load(FONT, characters.join('')).catch((cause) => {
    throw new Error('its font did not load.', { cause })
  })

  const large = blankCanvas(SIZE, SIZE)
  large.font = FONT
  const glyph = (character: string): Picture => {
    large.clearRect(0, 0, SIZE, SIZE)
    large.fillText(character, 0, SIZE)
    const { data } = large.getImageData(0, 0, SIZE, SIZE)
    return new Picture(GLYPH, GLYPH, (x, y) => {
      // The font's l has a flag and a foot, like its 1. This leaves the stem and a short tail.
      if (character === 'l' && (x < 3 || x > 5)) return undefined
      const middle = (y + 0.5) * OVERSAMPLE * SIZE + (x + 0.5) * OVERSAMPLE
      return data[middle * 4 + 3] > 127 && 0xffffff
    })
  }
  return new Map(characters.map((character) => [character, glyph(character)]))
}
