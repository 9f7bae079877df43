import { type ClassicRun, ROBOT_KINDS, type WaveTally } from '@retro/deadbolt'
import { PLAYER_ART } from '../art/player.js'
import { ROBOT_ART } from '../art/robots.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { ABOVE_HUD, MIDDLE } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawPage } from '../widgets/panel.js'

const FIRST_ROW = 57
/** The height that the kinds of robot share. */
const ROWS_HEIGHT = 96
const ROW_PITCH = Math.floor(ROWS_HEIGHT / ROBOT_KINDS.length)
const TOTALS = 156

interface Columns {
  sprite: number
  /** The right edge of each player's two numbers. */
  kills: number[]
  points: number[]
}

const ALONE: Columns = { sprite: 36, kills: [164], points: [228] }
const TOGETHER: Columns = { sprite: MIDDLE, kills: [104, 176], points: [60, 240] }

function drawFigures(
  paint: Painter,
  columns: Columns,
  row: { kills: readonly number[]; points: readonly number[] },
  y: number,
): void {
  row.kills.forEach((kills, player) => {
    paint.text(`${kills}`, columns.kills[player], y, { colour: PLAYER_SHADES[player].main, align: 'right' })
    paint.text(`${row.points[player]}`, columns.points[player], y, { align: 'right' })
  })
}

function drawHeads(paint: Painter, columns: Columns): void {
  columns.kills.forEach((x, player) => {
    paint.picture(PLAYER_ART[player].stand, x - 5, 38, { flip: player === 1 })
    paint.text('POINTS', columns.points[player], 36, { colour: INK.dim, align: 'right' })
  })
}

function drawTotals(paint: Painter, columns: Columns, { result, counter }: ReadOnly<WaveTally>): void {
  paint.fill({ x: 12, y: TOTALS - 7, width: 232, height: 1 }, INK.edge)
  paint.text(columns === ALONE ? 'THIS WAVE' : 'ALL', columns === ALONE ? 60 : MIDDLE, TOTALS, {
    colour: INK.gold,
    align: columns === ALONE ? 'left' : 'centre',
  })
  drawFigures(paint, columns, result, TOTALS)
  if (result.unclaimed > 0) paint.line(`AND ${result.unclaimed} BY ACCIDENT`, TOTALS + 14, INK.dim)

  const leader = result.bonus.findIndex((points) => points > 0)
  if (leader < 0 || counter.phase === 'totals') return
  paint.line(`PLAYER ${leader + 1} BONUS ${result.bonus[leader]}`, TOTALS + 32, PLAYER_SHADES[leader].main)
}

export function drawTally(
  { paint, ticks }: DrawContext,
  { state, scores }: ReadOnly<ClassicRun>,
  tally: ReadOnly<WaveTally>,
): void {
  const { rows, phase } = tally.counter
  const columns = state.players.length === 1 ? ALONE : TOGETHER
  if (state.over) drawPage(paint, 'GAME OVER', INK.red, ABOVE_HUD)
  else drawPage(paint, `WAVE ${state.wave} COMPLETE`, INK.gold, ABOVE_HUD)
  drawHeads(paint, columns)
  if (state.over) paint.line(`FINAL SCORE ${scores.join(' AND ')}`, TOTALS + 32, INK.gold)

  rows.forEach((row, index) => {
    const y = FIRST_ROW + index * ROW_PITCH
    paint.picture(ROBOT_ART[row.type].poses[1 + (Math.floor(ticks / 20) % 2)], columns.sprite, y + 3, {
      scale: 2,
    })
    if (columns === ALONE)
      paint.text(row.type.toUpperCase(), 60, y, { colour: ROBOT_ART[row.type].shades.main })
    drawFigures(paint, columns, row, y)
  })
  if (tally.result.rows.length === 0) paint.line('NO ROBOTS SHOT THIS WAVE', 92, INK.dim)
  if (phase !== 'lead-in' && phase !== 'counting') drawTotals(paint, columns, tally)
}
