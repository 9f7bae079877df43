import { INK } from '../art/colours.js'
import { mix, OUTLINE } from '../art/palette.js'
import { MIDDLE, SCREEN } from './dimensions.js'
import type { Area, Painter } from './painter.js'

export function inset({ x, y, width, height }: Area, by: number): Area {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by }
}

/** A plate with a bevelled edge. */
export function drawPlate(
  paint: Painter,
  area: Area,
  edge: number = INK.edge,
  face: number = INK.panel,
): void {
  const { x, y, width, height } = area
  paint.fill({ x: x + 1, y, width: width - 2, height }, edge)
  paint.fill({ x, y: y + 1, width, height: height - 2 }, edge)
  paint.fill(inset(area, 1), face)
  paint.rect(x + 1, y + 1, width - 2, 1, INK.white, 0.1)
}

/** A plate with a rivet in each corner. */
export function drawPanel(paint: Painter, area: Area, edge: number = INK.edge): void {
  drawPlate(paint, area, edge)
  const { x, y, width, height } = inset(area, 3)
  for (const left of [x, x + width - 2]) {
    for (const top of [y, y + height - 2]) paint.fill({ x: left, y: top, width: 2, height: 2 }, edge)
  }
}

/** A line across the middle, with a shadow. */
export function drawHeading(paint: Painter, text: string, y: number, colour: number, scale = 1): void {
  paint.text(text, MIDDLE, y + scale + 1, { colour: OUTLINE, scale, align: 'centre' })
  paint.text(text, MIDDLE, y + scale, { colour: mix(colour, 0x45122f, 0.6), scale, align: 'centre' })
  paint.line(text, y, colour, scale)
}

/** A bar that is filled to a share from 0 to 1. */
export function drawMeter(paint: Painter, area: Area, share: number, colour: number): void {
  const inner = inset(area, 1)
  const width = Math.ceil(inner.width * share)
  paint.fill(area, OUTLINE)
  paint.fill(inner, INK.edge)
  paint.fill({ ...inner, width }, colour)
  paint.fill({ ...inner, width, height: 1 }, INK.white, 0.5)
}

export function dim(paint: Painter, alpha: number): void {
  paint.fill(SCREEN, INK.night, alpha)
}

/** One line on a plate of its own, readable over anything. */
export function drawCaption(paint: Painter, text: string, y: number, colour: number): void {
  const width = text.length * 8 + 10
  drawPlate(paint, { x: (SCREEN.width - width) / 2, y: y - 4, width, height: 15 }, colour, INK.night)
  paint.line(text, y, colour)
}

/** Lines at the foot of a dimmed room, on a plate that hides what is behind them. */
export function drawHints(paint: Painter, hints: string[]): void {
  if (hints.length === 0) return
  const height = hints.length * 11 + 6
  const y = 187 - Math.floor(height / 2)
  drawPlate(paint, { x: 4, y, width: SCREEN.width - 8, height }, INK.edge, INK.night)
  for (const [index, hint] of hints.entries()) paint.line(hint, y + 5 + index * 11, INK.green)
}

export function drawSaving(paint: Painter): void {
  drawCaption(paint, 'SAVING…', 108, INK.gold)
}
