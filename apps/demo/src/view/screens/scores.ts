import type { Scores } from '../../flow/scores.js'
import { MARKS } from '../art/marks.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import type { Look } from '../look.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawMenu, drawMenuRow } from '../widgets/menu.js'
import { drawPage } from '../widgets/panel.js'
import { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH } from '../widgets/score-rows.js'

const FIRST_ROW = 64

function headingOf({ outcome, placings, table }: ReadOnly<Scores>): [text: string, colour: number] {
  if (!outcome) return [table.title, INK.gold]
  return placings.some(({ rank }) => rank)
    ? ['NEW HIGH SCORE!', INK.gold]
    : ['NO HIGH SCORE THIS TIME', INK.dim]
}

function drawResults(paint: Painter, { outcome, placings, table }: ReadOnly<Scores>): void {
  placings.forEach(({ score }, player) => {
    const who = placings.length > 1 ? `P${player + 1} ` : ''
    const y = placings.length > 1 ? 28 + player * 11 : 33
    paint.line(`${who}SCORE ${score}  ${table.waveName} ${outcome?.wave}`, y, PLAYER_SHADES[player].main)
  })
  if (!outcome && table.rows.some(({ data }) => data?.recording))
    paint.line('PICK A ROW TO WATCH IT', 33, INK.green)
}

export function drawScores({ paint }: Look, scene: ReadOnly<Scores>): void {
  const { table, menu, placings, actions } = scene
  drawPage(paint, ...headingOf(scene))
  drawResults(paint, scene)
  drawColumnHeads(paint, table, FIRST_ROW - 12)

  table.rows.forEach((row, index) => {
    const y = FIRST_ROW + index * ROW_PITCH
    const strip = { x: 10, y: y - 3, width: 236, height: ROW_PITCH }
    const mine: number | undefined = PLAYER_SHADES[placings.findIndex(({ rowId }) => rowId === row.id)]?.main
    if (mine) paint.fill(strip, mine, 0.2)
    if (row.data?.recording) {
      const isSelected = drawMenuRow(paint, menu, `row ${row.id}`, strip)
      paint.picture(MARKS.right, 238, y + 3, { colour: isSelected ? INK.gold : INK.green })
    }
    drawRow(paint, row, index, y, mine)
  })
  drawSavingWarning(paint, table, 161)
  drawMenu(paint, menu, { y: 172, width: 160, pitch: 15, items: actions })
}
