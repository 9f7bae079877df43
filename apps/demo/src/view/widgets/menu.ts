import type { Menu, MenuItem } from '../../screens/parts/menu.js'
import { MARKS } from '../art/marks.js'
import { INK } from '../colours.js'
import { SCREEN } from '../dimensions.js'
import type { Area, Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawPage } from './panel.js'

interface Placement {
  /** The top of the first row. */
  y: number
  width: number
  pitch?: number
  /** Only these, where the screen draws the rest itself. */
  items?: readonly ReadOnly<MenuItem>[]
}

/** Makes a row tappable, and lights it if it is the selected one. */
export function drawMenuRow(paint: Painter, menu: ReadOnly<Menu>, id: string, row: Area): boolean {
  const isSelected = menu.selected.id === id
  paint.hotspot(row, { item: id, action: 'fire' })
  if (isSelected) paint.fill(row, INK.edge)
  return isSelected
}

export function drawMenu(
  paint: Painter,
  menu: ReadOnly<Menu>,
  { y, width, pitch = 14, items = menu.items }: Placement,
): void {
  const hasValues = items.some(({ value }) => value !== undefined)
  items.forEach((item, index) => {
    const row = { x: (SCREEN.width - width) / 2, y: y + index * pitch, width, height: pitch }
    const top = row.y + Math.ceil((pitch - 8) / 2)
    const isSelected = drawMenuRow(paint, menu, item.id, row)
    const colour = isSelected ? INK.gold : INK.white
    if (isSelected) paint.picture(MARKS.right, row.x + 7, top + 3, { colour })
    if (hasValues) paint.text(item.label, row.x + 14, top, { colour })
    else paint.line(item.label, top, colour)
    if (item.value !== undefined) drawValue(paint, item, row, top)
  })
}

function drawValue(paint: Painter, item: ReadOnly<MenuItem>, row: Area, top: number): void {
  const { id, value = '' } = item
  const right = row.x + row.width
  if (!item.adjust) {
    paint.text(value.slice(0, 11), right - 4, top, { colour: INK.green, align: 'right' })
    return
  }
  paint.text(value, right - 44, top, { colour: INK.green, align: 'centre' })
  paint.picture(MARKS.right, right - 81, top + 3, { colour: INK.dim, flip: true })
  paint.picture(MARKS.right, right - 7, top + 3, { colour: INK.dim })
  paint.hotspot({ ...row, x: right - 94, width: 50 }, { item: id, action: 'left' })
  paint.hotspot({ ...row, x: right - 44, width: 44 }, { item: id, action: 'right' })
}

/** A whole screen that is one menu under a heading. */
export function drawMenuPage(paint: Painter, heading: string, menu: ReadOnly<Menu>): void {
  drawPage(paint, heading)
  drawMenu(paint, menu, { y: 32, width: 236, pitch: Math.floor(180 / menu.items.length) })
}
