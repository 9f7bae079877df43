import { checkInteger, checkObject } from '@retro/core'
import { MAX_TILES } from '../check.js'
import { checkMaze, checkSquareMap, isMaze, type SquareMap } from '../check-map.js'
import type { Maze } from '../square/maze.js'
import { EAST, GAP, NORTH, SOUTH, WEST } from '../square/sides.js'
import type { Rect, Tiles, TilesLike } from '../types.js'

/** How many tiles a maze's parts take. They do not apply to a map that is tiles already. */
export interface TileSizes {
  /** The width of a corridor, from 1. Default: 1. */
  corridorSize?: number
  /** The thickness of a wall, from 1. Default: 1. */
  wallSize?: number
}

/** 1 if that side of the cell is a wall, or else 0. */
function tileAt(cell: number, side: number): number {
  return Number((cell & side) === 0)
}

/** Given solid wall, clears each cell and its open sides. */
function clearFloor(data: Uint8Array, cells: Uint8Array, columns: number): void {
  const width = 2 * columns + 1
  for (let x = 0; x < columns; x++) data[2 * x + 1] = tileAt(cells[x], NORTH)
  for (let first = 0, tile = width + 1; first < cells.length; first += columns, tile += width + 1) {
    data[tile - 1] = tileAt(cells[first], WEST)
    for (let index = first; index < first + columns; index++, tile += 2) {
      const cell = cells[index]
      if (cell !== GAP) {
        data[tile] = 0
        data[tile + 1] = tileAt(cell, EAST)
        data[tile + width] = tileAt(cell, SOUTH)
        continue
      }
      // A door into a gap is recorded only in the cell on its other side.
      if (index + 1 < first + columns) data[tile + 1] = tileAt(cells[index + 1], WEST)
      if (index + columns < cells.length) data[tile + width] = tileAt(cells[index + columns], NORTH)
    }
  }
}

/** Clears each pillar inside a hall that no wall touches. */
function clearPillars(data: Uint8Array, width: number, hall: Rect): void {
  for (let y = hall.y + 1; y < hall.y + hall.height; y++) {
    for (let x = hall.x + 1; x < hall.x + hall.width; x++) {
      const tile = 2 * (y * width + x)
      data[tile] = data[tile - 1] | data[tile + 1] | data[tile - width] | data[tile + width]
    }
  }
}

export function readTileSizes(options: TileSizes): Required<TileSizes> {
  const { corridorSize = 1, wallSize = 1 } = checkObject('options', options)
  return {
    corridorSize: checkInteger('corridorSize', corridorSize, 1),
    wallSize: checkInteger('wallSize', wallSize, 1),
  }
}

/** Where a row or column of one-tile parts begins once they have their sizes. Even ones are walls. */
export function stretched(index: number, { corridorSize, wallSize }: Required<TileSizes>): number {
  return (index >> 1) * (corridorSize + wallSize) + (index & 1) * wallSize
}

function stretch(tiles: Tiles, sizes: Required<TileSizes>): Tiles {
  const width = stretched(tiles.width, sizes)
  const height = stretched(tiles.height, sizes)
  const data = new Uint8Array(width * height)
  for (let y = 0; y < tiles.height; y++) {
    const row = stretched(y, sizes) * width
    for (let x = 0, tile = row; x < tiles.width; x++) {
      const wall = tiles.data[y * tiles.width + x]
      for (const end = row + stretched(x + 1, sizes); tile < end; tile++) data[tile] = wall
    }
    for (let copy = row + width; copy < stretched(y + 1, sizes) * width; copy += width)
      data.copyWithin(copy, row, row + width)
  }
  return { width, height, data }
}

function tileMaze(maze: Maze, options: TileSizes, maxTiles: number): Tiles {
  const sizes = readTileSizes(options)
  const width = 2 * maze.width + 1
  const height = 2 * maze.height + 1
  checkInteger('the number of tiles', stretched(width, sizes) * stretched(height, sizes), 1, maxTiles)
  const data = new Uint8Array(width * height).fill(1)
  clearFloor(data, maze.cells, maze.width)
  for (const hall of maze.halls) clearPillars(data, width, hall)
  const tiles = { width, height, data }
  return sizes.corridorSize === 1 && sizes.wallSize === 1 ? tiles : stretch(tiles, sizes)
}

/** The map itself if it is tiles. Refuses more than `maxTiles` before it takes any memory. */
export function tilesOf(map: SquareMap, options: TileSizes, maxTiles: number): TilesLike {
  checkSquareMap(map)
  if (isMaze(map)) return tileMaze(map, options, maxTiles)
  checkInteger('the number of tiles', map.width * map.height, 1, maxTiles)
  return map
}

/**
 * The maze as wall and floor tiles; a gap in the mask is solid wall. Cell x, y is tile 2x + 1, 2y + 1. With other sizes
 * it begins at `wallSize + x * (corridorSize + wallSize)`, and likewise for y. A door or a tunnel is floor in the outer
 * wall. The tile where four cells meet is wall, except in a hall.
 */
export function toTiles(maze: Maze, options: TileSizes = {}): Tiles {
  checkMaze(maze)
  return tileMaze(maze, options, MAX_TILES)
}
