import { TILE_PIXELS } from '@retro/rules'
import { centred, dithered, lengthOf, times } from './brush.js'
import { INK } from './colours.js'
import { OUTLINE } from './palette.js'
import { Picture } from './picture.js'

/** A pool of white light in bands, to be tinted. */
function glow(width: number, height: number, bands: number): Picture {
  return centred(width, height, (x, y) => {
    const level = dithered(
      (1 - lengthOf(x / width, y / height) * 2) * bands + 0.2,
      Math.floor(x),
      Math.floor(y),
    )
    return level > 0 && [0xffffff, Math.min(1, (level / bands) ** 1.4)]
  })
}

export const GLOWS = { small: glow(19, 19, 4), medium: glow(44, 38, 5), large: glow(104, 88, 7) }

function shadow(width: number, height: number): Picture {
  return centred(width, height, (x, y) => lengthOf(x / width, y / height) <= 0.5 && [OUTLINE, 0.45])
}

export const SHADOWS = {
  small: shadow(8, 4),
  medium: shadow(14, 6),
  large: shadow(22, 8),
  wide: shadow(38, 9),
  boss: shadow(60, 16),
}

/** White at the field's edges and clear in the middle, to be tinted. It is drawn at twice its size. */
export const VIGNETTE = centred(128, 104, (x, y) => {
  const out = Math.max(0, lengthOf(x / 64, y / 52) - 0.6) / 0.8
  return [0xffffff, Math.round(out ** 1.5 * 24) / 24]
})

/** A sphere round someone who cannot be hurt, to be tinted. */
export const BUBBLE = centred(24, 26, (x, y) => {
  const radius = lengthOf(x / 12, y / 13)
  if (radius > 1) return undefined
  const isGleam = radius > 0.68 && radius < 0.8 && x < -2 && y < -3
  return [0xffffff, radius > 0.91 || isGleam ? 1 : radius > 0.8 ? 0.3 : 0]
})

/** How dark a tile is when it is unseen, remembered and visible. */
const GLOOM = [1, 0.66, 0]

/**
 * Darkness between the centres of four tiles. The index is their sights as digits in base 3:
 * north-west first, then north-east, south-west and south-east.
 */
export const DARKNESS = times(81, (index) => {
  const [northWest, northEast, southWest, southEast] = [27, 9, 3, 1].map(
    (place) => GLOOM[Math.floor(index / place) % 3],
  )
  return new Picture(TILE_PIXELS, TILE_PIXELS, (x, y) => {
    const [east, south] = [x, y].map((pixel) => (pixel + 0.5) / TILE_PIXELS)
    const gloom =
      (northWest * (1 - east) + northEast * east) * (1 - south) +
      (southWest * (1 - east) + southEast * east) * south
    return [INK.night, dithered(gloom * 6, x, y) / 6]
  })
})
