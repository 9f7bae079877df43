import type { Cell, Point } from '@retro/seeded-maze'
import type { Floor } from './floor.js'

const TILE = 16
/** Tiles from the player, who is in the middle, to the edge of the picture. */
const ACROSS = 10
const DOWN = 9
const KEY_COLORS = ['#ff4d5e', '#4de1ff', '#ffd23f']
const SHAPES = {
  tile: new Path2D('M0 0h15v15H0z'),
  player: new Path2D('M6 1h4v4H6zM3 6h10v3h-3v6H9v-4H7v4H6V9H3z'),
  rat: new Path2D('M1 10l3-4h2v1h5l2 3h2v1h-3v2H4v-2H1z'),
  key: new Path2D('M1 4h6v3h8v5h-2V9h-2v2H9V9H7v3H1zM3 6v4h2V6z'),
  stairs: new Path2D('M1 14V2h4v4h4v4h5v4z'),
}

export function cellAtPixel({ player }: Floor, { x, y }: Point): Cell {
  return { x: player.x - ACROSS + Math.floor(x / TILE), y: player.y - DOWN + Math.floor(y / TILE) }
}

export function draw(context: CanvasRenderingContext2D, floor: Floor): void {
  const { dungeon, player, known, lit } = floor
  /** What is out of sight is dim, and what was never seen is not drawn. */
  const put = (shape: Path2D, color: string, cell: Cell): void => {
    if (!known.has(floor.tileOf(cell))) return
    context.globalAlpha = lit.has(floor.tileOf(cell)) ? 1 : 0.4
    context.setTransform(1, 0, 0, 1, (cell.x - player.x + ACROSS) * TILE, (cell.y - player.y + DOWN) * TILE)
    context.fillStyle = color
    context.fill(shape)
  }
  context.resetTransform()
  context.clearRect(0, 0, context.canvas.width, context.canvas.height)
  for (const tile of known) {
    put(SHAPES.tile, dungeon.data[tile] ? '#4a6bff' : '#24214a', {
      x: tile % dungeon.width,
      y: Math.floor(tile / dungeon.width),
    })
  }
  dungeon.locks.forEach(({ door, key }, lock) => {
    if (dungeon.data[floor.tileOf(door)]) put(SHAPES.tile, KEY_COLORS[lock], door)
    if (!floor.keys.has(lock)) put(SHAPES.key, KEY_COLORS[lock], key)
  })
  put(SHAPES.stairs, '#f4f2ff', dungeon.exit)
  for (const rat of floor.rats) if (lit.has(floor.tileOf(rat))) put(SHAPES.rat, '#d9a066', rat)
  put(SHAPES.player, '#52f29b', player)
}
