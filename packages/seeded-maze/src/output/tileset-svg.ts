import { checkInteger, checkObject } from '@retro/core'
import { MAX_TILE_SIZE } from '../check.js'
import { xmlText } from './xml-text.js'

/** How `tilesetSvg` draws. Colours are any that SVG accepts. */
export interface TilesetOptions {
  /** The side of a tile in pixels, as given to `toTiled`. Default: 16. */
  tileSize?: number
  /** Default: `'#fff'`. */
  floorColor?: string
  /** Default: `'#111'`. */
  wallColor?: string
}

/** A plain image for the tileset of `toTiled`. Save it as `maze-tiles.svg` beside the map. */
export function tilesetSvg(options: TilesetOptions = {}): string {
  const { tileSize = 16, floorColor = '#fff', wallColor = '#111' } = checkObject('options', options)
  checkInteger('tileSize', tileSize, 1, MAX_TILE_SIZE)
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * tileSize}" height="${tileSize}" viewBox="0 0 2 1">
<rect width="1" height="1" fill="${xmlText('floorColor', floorColor)}"/>
<rect x="1" width="1" height="1" fill="${xmlText('wallColor', wallColor)}"/>
</svg>
`
}
