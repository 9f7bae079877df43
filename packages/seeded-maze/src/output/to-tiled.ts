import { checkInteger, checkObject, checkString } from '@retro/core'
import { MAX_TILE_SIZE } from '../check.js'
import { checkListable } from '../square/check-maze.js'
import type { Maze } from '../square/maze.js'
import type { TiledMap } from './tiled-map.js'
import { toTiles } from './to-tiles.js'

/** The tiles that a Tiled map is drawn with. */
export interface TiledOptions {
  /** The side of a tile in pixels, from 1 to 4,096. Default: 16. */
  tileSize?: number
  /**
   * The path, from the map's file, of an image with a floor tile on the left and a wall tile on the right.
   * `tilesetSvg` makes one. Default: `'maze-tiles.svg'`.
   */
  image?: string
}

/**
 * The tiles of `toTiles` as a Tiled map, with one layer and one tileset, both named `maze`. Floor is tile 1 and
 * wall is tile 2, whose property `collides` is true. For mazes of at most 2^24 cells.
 */
export function toTiled(maze: Maze, options: TiledOptions = {}): TiledMap {
  checkListable(maze)
  const { tileSize = 16, image = 'maze-tiles.svg' } = checkObject('options', options)
  checkInteger('tileSize', tileSize, 1, MAX_TILE_SIZE)
  checkString('image', image)

  const { width, height, data: walls } = toTiles(maze)
  const data = Array.from(walls.map((wall) => wall + 1))
  return {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    nextlayerid: 2,
    nextobjectid: 1,
    layers: [
      { type: 'tilelayer', id: 1, name: 'maze', x: 0, y: 0, width, height, opacity: 1, visible: true, data },
    ],
    tilesets: [
      {
        firstgid: 1,
        name: 'maze',
        image,
        imagewidth: 2 * tileSize,
        imageheight: tileSize,
        tilewidth: tileSize,
        tileheight: tileSize,
        tilecount: 2,
        columns: 2,
        margin: 0,
        spacing: 0,
        tiles: [false, true].map((value, id) => ({
          id,
          properties: [{ name: 'collides', type: 'bool', value }],
        })),
      },
    ],
  }
}
