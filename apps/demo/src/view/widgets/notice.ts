import { INK } from '../colours.js'
import { SCREEN } from '../dimensions.js'
import type { Painter } from '../painter.js'
import { dim, drawPanel } from './panel.js'

const LINES = /\S.{0,26}(?=\s|$)|\S{27}/gu
const MAX_LINES = 14
const PITCH = 12

export function drawNotice(paint: Painter, message: string): void {
  const lines = (message.match(LINES) ?? []).slice(0, MAX_LINES)
  const height = lines.length * PITCH + 20
  const y = (SCREEN.height - height) / 2
  dim(paint, 0.7)
  drawPanel(paint, { x: 8, y, width: SCREEN.width - 16, height }, INK.gold)
  for (const [index, line] of lines.entries()) paint.line(line, y + 12 + index * PITCH)
}
