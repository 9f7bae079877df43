import { checkInteger, checkObject, checkString } from '@retro/core'
import { MAX_TILE_SIZE } from '../check.js'
import type { Maze } from '../square/maze.js'
import type { TilesLike } from '../types.js'
import { type Landmark, landmarksOf } from './landmarks.js'
import type { TiledMap, TiledObjectLayer, TiledTileLayer } from './tiled-map.js'
import { type TileSizes, tilesOf } from './to-tiles.js'

/** Each tile takes eight bytes of an array, and more would not fit a heap of 512 MB. */
const MAX_LISTED_TILES = 60_000_000
const BLOCK = 8192

/** Above 2^25 items V8 makes `new Array(length)` a dictionary, which takes several times the memory. */
function createList(length: number): number[] {
  const block = new Array<number>(Math.min(length, BLOCK)).fill(0)
  const blocks = new Array<number[]>(Math.floor(length / BLOCK)).fill(block)
  return block.slice(0, length % BLOCK).concat(...blocks)
}

/** The tiles that a Tiled map is drawn with. */
export interface TiledOptions extends TileSizes {
  /** The side of a tile in pixels, from 1 to 4,096. Default: 16. */
  tileSize?: number
  /**
   * The path, from the map's file, of an image with a floor tile on the left and a wall tile on the right.
   * `tilesetSvg` makes one. Default: `'maze-tiles.svg'`.
   */
  image?: string
}

function tileLayer({ width, height, data: walls }: TilesLike): TiledTileLayer {
  const data = createList(width * height)
  for (let tile = 0; tile < data.length; tile++) data[tile] = walls[tile] === 0 ? 1 : 2
  return {
    type: 'tilelayer',
    id: 1,
    name: 'maze',
    x: 0,
    y: 0,
    width,
    height,
    opacity: 1,
    visible: true,
    data,
  }
}

function objectLayer(marks: Landmark[], tileSize: number): TiledObjectLayer {
  const objects = marks.map(({ kind, x, y, lock }, index): TiledObjectLayer['objects'][number] => ({
    id: index + 1,
    name: kind,
    type: kind,
    x: x * tileSize,
    y: y * tileSize,
    width: tileSize,
    height: tileSize,
    rotation: 0,
    visible: true,
    ...(lock !== undefined && { properties: [{ name: 'lock', type: 'int', value: lock }] }),
  }))
  return {
    type: 'objectgroup',
    id: 2,
    name: 'objects',
    x: 0,
    y: 0,
    opacity: 1,
    visible: true,
    draworder: 'topdown',
    objects,
  }
}

/**
 * Tiles, or those of a maze, as a Tiled map, with a layer and a tileset, both named `maze`. Floor is tile 1 and wall is
 * tile 2, whose property `collides` is true. A level's start, exit, doors and keys are in a second layer, `objects`.
 * For at most 60 million tiles. To leave the objects out, pass only `{ width, height, data }`.
 */
export function toTiled(map: Maze | TilesLike, options: TiledOptions = {}): TiledMap {
  const { tileSize = 16, image = 'maze-tiles.svg' } = checkObject('options', options)
  checkInteger('tileSize', tileSize, 1, MAX_TILE_SIZE)
  checkString('image', image)

  const tiles = tilesOf(map, options, MAX_LISTED_TILES)
  const { width, height } = tiles
  const layer = tileLayer(tiles)
  const marks = landmarksOf(tiles)
  const layers: TiledMap['layers'] = marks.length > 0 ? [layer, objectLayer(marks, tileSize)] : [layer]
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
    nextlayerid: layers.length + 1,
    nextobjectid: marks.length + 1,
    layers,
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
