import { INK } from '../art/colours.js'
import { clearHud, drawField, MODES, type Mode } from '../play/index.js'
import { FOOT, SCREEN } from '../render/dimensions.js'
import { type DrawContext, isBlinkOn } from '../render/draw-context.js'
import { controlHints } from '../render/hints.js'
import { dim, drawCaption, drawPanel, drawPlate } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'
import { drawControls } from '../render/small-lines.js'
import { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH, type ScoreTable } from '../scores/index.js'
import type { Demo } from './demo.js'
import { drawLogo } from './logo.js'

export const PAGES = ['title', 'demo', 'best'] as const

export interface TitleState {
  page: (typeof PAGES)[number]
  demo: Demo
  players: number
  table: ScoreTable
  listName: string | undefined
  streak: string | undefined
}

const LEGEND_PLACES = 4
const LEGEND_TICKS = 240

function drawFront(
  context: DrawContext,
  { players, demo, table, listName, streak }: ReadOnly<TitleState>,
): void {
  const { paint, layout } = context
  dim(paint, 0.3)
  // On a touch screen the menu is not over the picture, so the logo has its middle.
  paint.shifted(0, layout === 'desk' ? 0 : 66, () => drawLogo(context, demo.mode.pitch))
  if (layout !== 'desk') {
    drawSavingWarning(paint, table, 150)
    if (streak) paint.line(streak, layout === 'sideways' ? 166 : FOOT, INK.gold)
    if (listName) {
      paint.line('CRACK THE CODE ASKS', 184, INK.white)
      paint.line(listName, 198, INK.green)
    }
    return
  }
  // A panel has the game's controls, which leaves the strip for the menu's.
  const menuHints = ['MODE: LEFT OR RIGHT', `PICK: ${context.device === 'pad' ? 'FIRE' : 'ENTER'}`]
  drawControls(paint, context.hasPanels ? menuHints : controlHints(context, players), FOOT + 4)
  drawSavingWarning(paint, table, 200)
}

function drawInvitation(context: DrawContext, y: number): void {
  const invitation = { keyboard: 'PRESS ENTER TO START', pad: 'PRESS START', touch: 'TAP TO START' }[
    context.device
  ]
  if (isBlinkOn(context)) context.paint.line(invitation, y, INK.gold)
}

/** The way back to the menu, which only the title has room for. */
function drawMenuButton({ paint }: DrawContext): void {
  const button = { x: SCREEN.width - 52, y: 0, width: 42, height: 15 }
  drawPlate(paint, button)
  paint.text('MENU', button.x + 5, button.y + 4, { colour: INK.dim })
  paint.hotspot({ x: button.x - 10, y: 0, width: 62, height: 34 }, { action: 'back' })
}

function drawDemo(context: DrawContext, { legend }: Mode): void {
  const { paint, ticks } = context
  drawCaption(paint, 'DEADBOLT DEMO', 4, INK.gold)
  if (Math.floor(ticks / LEGEND_TICKS) % 2 === 0) {
    drawInvitation(context, FOOT)
    return
  }
  // Each showing goes on to the next robots.
  const first = Math.floor(ticks / LEGEND_TICKS / 2) * LEGEND_PLACES
  for (let place = 0; place < LEGEND_PLACES; place++) {
    const { art, points } = legend[(first + place) % legend.length]
    const x = 22 + place * 60
    paint.picture(art.poses[1 + (Math.floor(ticks / 20) % 2)], x, FOOT + 2)
    paint.text(`${points}`, x + 12, FOOT, { colour: art.shades.main })
  }
}

function drawBest(context: DrawContext, table: ReadOnly<ScoreTable>): void {
  const { paint } = context
  dim(paint, 0.5)
  drawPanel(paint, { x: 6, y: 34, width: SCREEN.width - 12, height: 152 })
  paint.line(table.title, 44, INK.gold)
  drawColumnHeads(paint, table, 62)
  for (const [index, row] of table.rows.entries()) drawRow(paint, row, index, 77 + index * ROW_PITCH)
  drawSavingWarning(paint, table, 174)
  drawInvitation(context, FOOT)
}

export function drawTitle(context: DrawContext, screen: ReadOnly<TitleState>): void {
  const { run, log, mode } = screen.demo
  drawField(context, run, log)
  clearHud(context.paint)
  if (screen.page === 'title') {
    drawFront(context, screen)
    return
  }
  if (screen.page === 'demo') drawDemo(context, MODES[mode.name])
  else drawBest(context, screen.table)
  if (context.layout === 'desk') drawMenuButton(context)
}
