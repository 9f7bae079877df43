import { checkChoice, checkInteger, checkLength, checkObject, checkVersion, fail } from '@retro/core'
import { lowestBitIndex } from '../square/sides.js'
import type { Point } from '../types.js'
import { forEachSide, type Graph, readGraph, sideTowards } from './graph.js'
import { checkGrid, type Grid, type GridRecipe } from './grid.js'
import { hexGrid } from './hex-grid.js'
import { ringGrid } from './ring-grid.js'
import { triangleGrid } from './triangle-grid.js'

/** A `GridMaze` as plain data, from `maze.toJSON()`. */
export interface GridMazeJSON {
  /** The version of this format. */
  version: 1
  /** Null for a grid of your own. */
  grid: GridRecipe | null
  /** `maze.cells`. */
  cells: number[]
}

/** An opening in the border of a `GridMaze`. */
export interface GridDoor {
  /** The cell that it leads out of. */
  cell: number
  /** Which of the cell's sides, as in `Grid`. */
  side: number
}

function gridFrom(recipe: GridRecipe | null): Grid {
  if (recipe === null) fail('grid', 'given, for a maze on a grid of your own', undefined)
  checkChoice('json.grid.kind', checkObject('json.grid', recipe).kind, ['ring', 'hex', 'triangle'])
  if (recipe.kind === 'ring') return ringGrid(recipe)
  return recipe.kind === 'hex' ? hexGrid(recipe) : triangleGrid(recipe)
}

/** A maze on a `Grid`, in which a cell is a number from 0. */
export class GridMaze {
  /** The shapes of its cells. */
  readonly grid: Grid
  /** The number of cells. */
  readonly size: number
  /** For each cell, bit n is set if its side n is open. */
  readonly cells: Int32Array
  /** Read by the library. Not for direct use: it may change in any release. */
  readonly graph: Graph

  /** Makes a maze with every wall standing. */
  constructor(grid: Grid) {
    this.graph = readGraph(grid)
    this.grid = grid
    this.size = grid.size
    this.cells = new Int32Array(grid.size)
  }

  /** Keeps Vue from wrapping this object in a proxy, which would slow every search. */
  get [Symbol.toStringTag](): string {
    return 'GridMaze'
  }

  /** A new array of the cells that can be reached from this one in a step. */
  links(cell: number): number[] {
    checkInteger('cell', cell, 0, this.size - 1)
    const { firsts, beyond } = this.graph
    const links: number[] = []
    for (let sides = this.cells[cell]; sides !== 0; sides &= sides - 1) {
      const next = beyond[firsts[cell] + lowestBitIndex(sides)]
      if (next >= 0) links.push(next)
    }
    return links
  }

  /** The middle of the cell, in the grid's units. */
  centre(cell: number): Point {
    checkInteger('cell', cell, 0, this.size - 1)
    if (this.grid.centre) return this.grid.centre(cell)
    const corners = this.grid.outline(cell)
    const mean = (axis: keyof Point): number =>
      corners.reduce((sum, corner) => sum + corner[axis], 0) / corners.length
    return { x: mean('x'), y: mean('y') }
  }

  /** Plain data for `GridMaze.fromJSON`. `JSON.stringify(maze)` calls this. */
  toJSON(): GridMazeJSON {
    const { recipe } = this.grid
    return { version: 1, grid: recipe ? { ...recipe } : null, cells: Array.from(this.cells) }
  }

  /** Rebuilds a maze from the result of `toJSON`, and your grid if it had one. Throws if the data is damaged. */
  static fromJSON(json: GridMazeJSON, grid?: Grid): GridMaze {
    checkVersion('json', json, 1)
    const shape = checkGrid(grid ?? gridFrom(json.grid))
    checkLength('json.cells', json.cells, shape.size)
    const maze = new GridMaze(shape)
    const { cells, graph } = maze
    const { firsts } = graph
    for (let cell = 0; cell < cells.length; cell++) {
      cells[cell] = checkInteger(
        `json.cells[${cell}]`,
        json.cells[cell],
        0,
        2 ** (firsts[cell + 1] - firsts[cell]) - 1,
      )
    }
    const isOpen = (cell: number, side: number): number => (cells[cell] >> (side - firsts[cell])) & 1
    forEachSide(graph, (cell, side, next) => {
      if (isOpen(cell, side) === isOpen(next, sideTowards(graph, next, cell))) return
      fail(`json.cells[${cell}]`, 'open where its neighbours are', cells[cell], true)
    })
    return maze
  }
}
