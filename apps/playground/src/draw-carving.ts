import { type Cell, neighbour, type Opening } from '@retro/seeded-maze'
import type { Carving } from './carving.js'

/** How many of the newest openings are lit. */
const SPARKS = 4

/** Draws the first `count` steps, on whole device pixels so that all walls are equally thick. */
export function drawCarving(
  canvas: HTMLCanvasElement,
  carving: Carving,
  count: number,
  solved: boolean,
): void {
  const { maze, steps, path } = carving
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio)
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio)
  const context = canvas.getContext('2d')
  if (!context) return

  const fit = Math.min(canvas.width / (maze.width + 0.5), canvas.height / (maze.height + 0.5))
  const pitch = Math.max(2, Math.floor(fit))
  const wall = Math.ceil(pitch / 6)
  const [width, height] = [maze.width * pitch + wall, maze.height * pitch + wall]
  context.translate(Math.floor((canvas.width - width) / 2), Math.floor((canvas.height - height) / 2))

  const style = getComputedStyle(canvas)
  const ink = (variable: string): void => {
    context.fillStyle = style.getPropertyValue(variable)
  }
  /** Fills two cells and the wall between them. */
  const join = (from: Cell, to: Cell, inset = 0): void =>
    context.fillRect(
      Math.min(from.x, to.x) * pitch + wall + inset,
      Math.min(from.y, to.y) * pitch + wall + inset,
      (Math.abs(to.x - from.x) + 1) * pitch - wall - 2 * inset,
      (Math.abs(to.y - from.y) + 1) * pitch - wall - 2 * inset,
    )
  const open = (step: Opening): void => join(step, neighbour(step, step.side))

  ink('--wall')
  context.fillRect(0, 0, width, height)
  ink('--uncarved')
  for (let y = 0; y < maze.height; y++) for (let x = 0; x < maze.width; x++) join({ x, y }, { x, y })
  ink('--night')
  steps.slice(0, count).forEach(open)

  if (count < steps.length) {
    ink('--green')
    steps.slice(Math.max(0, count - SPARKS), count).forEach(open)
    return
  }
  context.fillRect(0, wall, wall, pitch - wall)
  context.fillRect(width - wall, height - pitch, wall, pitch - wall)
  if (!solved) return
  ink('--gold')
  const inset = Math.floor((pitch - wall) / 3)
  for (const [index, cell] of path.slice(1).entries()) join(path[index], cell, inset)
}
