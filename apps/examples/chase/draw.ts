import { type Point, SIDES, toTiles } from '@retro/seeded-maze'
import { type Game, positionOf, type Walker } from './game.js'

const TILE = 10
/** A corridor of three tiles and a wall of one. */
const CELL = 4 * TILE
const CHASER_COLORS = ['#ff4d5e', '#ff9de0', '#4de1ff', '#ff9d3f']

const toPixels = (place: number): number => place * CELL + 2.5 * TILE

/** Where a walker is drawn, in the canvas's pixels. */
export function pixelOf(walker: Walker): Point {
  const { x, y } = positionOf(walker)
  return { x: toPixels(x), y: toPixels(y) }
}

export function draw(context: CanvasRenderingContext2D, game: Game): void {
  const { board, player } = game
  const fill = (color: string, shape: string): void => {
    context.fillStyle = color
    context.fill(new Path2D(shape))
  }
  /** Twice more, a board's width to each side, so that it shows at both ends of a tunnel. */
  const sprite = (walker: Walker, turns: number, paint: () => void): void => {
    const { x, y } = pixelOf(walker)
    for (const lap of [-1, 0, 1]) {
      context.setTransform(new DOMMatrix().translate(x + lap * board.width * CELL, y).rotate(360 * turns))
      paint()
    }
    context.resetTransform()
  }

  context.clearRect(0, 0, context.canvas.width, context.canvas.height)
  const { width, data } = toTiles(board, { corridorSize: 3 })
  context.fillStyle = '#4a6bff'
  data.forEach((wall, tile) => {
    if (wall) context.fillRect((tile % width) * TILE, Math.floor(tile / width) * TILE, TILE, TILE)
  })
  context.fillStyle = '#f4f2ff'
  for (const dot of game.dots)
    context.fillRect(toPixels(dot % board.width) - 3, toPixels(Math.floor(dot / board.width)) - 3, 6, 6)

  const gape = 2 + Math.abs(player.pace / 2 - player.progress)
  sprite(player, SIDES.indexOf(player.heading ?? 'east') / 4, () =>
    fill('#ffd23f', `M0 2L${gape} -10A12 12 0 1 1 ${-gape} -10z`),
  )
  game.chasers.forEach((chaser, index) => {
    sprite(chaser, 0, () => {
      fill(CHASER_COLORS[index], 'M-12 12V-6l6-6h12l6 6V12l-6-5-6 5-6-5z')
      fill('#080714', 'M-7-5h5v6h-5zM2-5h5v6H2z')
    })
  })
}
