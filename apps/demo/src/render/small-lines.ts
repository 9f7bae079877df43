import { INK } from '../art/colours.js'
import { MIDDLE, SCREEN } from './dimensions.js'
import { type Painter, smallWidth } from './painter.js'
import { wrap } from './wrap.js'

const LINE_PITCH = 7
const HINT_GAP = '    '

/** Small words, centred on a point, on as many lines of this width as they need. */
export function drawSmallLines(
  paint: Painter,
  text: string,
  { x, y, width }: { x: number; y: number; width: number },
  colour: number,
  gap?: string,
): void {
  const lines = wrap(text, (line) => smallWidth(line) <= width, gap)
  for (const [index, line] of lines.entries())
    paint.small(line, x, y + (index - lines.length / 2) * LINE_PITCH, { colour, align: 'centre' })
}

/** What `controlHints` gives, across the screen. */
export function drawControls(paint: Painter, hints: string[], y: number): void {
  const text = hints.flatMap((hint) => hint.split('  ')).join(HINT_GAP)
  drawSmallLines(paint, text, { x: MIDDLE, y, width: SCREEN.width - 16 }, INK.green, HINT_GAP)
}
