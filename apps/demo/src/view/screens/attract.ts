import { ROBOT_KINDS, ROBOTS } from '@retro/deadbolt'
import type { Attract } from '../../flow/attract.js'
import { ROBOT_ART, WARDEN_ART } from '../art/robots.js'
import { INK, ROBOT_SHADES } from '../colours.js'
import { drawField } from '../field/field.js'
import { clearHud } from '../field/hud.js'
import { controlHints } from '../hints.js'
import { isBlinkOn, type Look } from '../look.js'
import { MIDDLE, SCREEN } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawMenu } from '../widgets/menu.js'
import { dim, drawCaption, drawPanel, drawPlate } from '../widgets/panel.js'
import { drawColumnHeads, drawRow, drawSavingWarning, ROW_PITCH } from '../widgets/score-rows.js'

const FOOT = 213
const MENU_PITCH = 14

function drawLogo({ paint, ticks, reducedMotion }: Look): void {
  const style = { scale: 3, align: 'centre' } as const
  const x = MIDDLE + 17
  paint.text('DEADBOLT', x + 2, 17, { ...style, colour: INK.rust })
  paint.text('DEADBOLT', x + 1, 16, { ...style, colour: INK.rust })
  paint.text('DEADBOLT', x, 15, { ...style, colour: INK.gold })
  const hop = reducedMotion ? 1 : Math.abs(Math.sin(ticks / 16))
  paint.picture(hop < 0.2 ? WARDEN_ART.landing : WARDEN_ART.flying, 30, 29 - hop * 5, { scale: 2 })
}

function drawTitle(look: Look, { menu }: ReadOnly<Attract>): void {
  const { paint, table } = look
  dim(paint, 0.7)
  drawLogo(look)
  paint.line('SHOOT THE ROBOTS. FIND A DOOR.', 46)
  paint.line('DO NOT TOUCH THE WALLS.', 58, INK.red)

  const height = menu.items.length * MENU_PITCH + 10
  const y = 122 - height / 2
  drawPlate(paint, { x: 40, y, width: 176, height })
  // A tap that just misses an item does not start a game.
  paint.hotspot({ x: 28, y: y - 12, width: 200, height: height + 24 }, {})
  drawMenu(paint, menu, { y: y + 5, width: 166, pitch: MENU_PITCH })

  const hints = controlHints(look, menu.selected.id === 'two' ? 2 : 1)
  for (const [index, hint] of hints.entries()) paint.line(hint, 176 + index * 12, INK.green)
  if (table.canSave) drawInvitation(look, FOOT)
  drawSavingWarning(paint, table, FOOT)
}

function drawInvitation(look: Look, y: number): void {
  const invitation = { keyboard: 'PRESS ENTER TO START', pad: 'PRESS START', touch: 'TAP TO START' }[
    look.device
  ]
  if (isBlinkOn(look)) look.paint.line(invitation, y, INK.gold)
}

/** The way back to the menu, which only the title has room for. */
function drawMenuButton({ paint }: Look): void {
  const button = { x: SCREEN.width - 52, y: 8, width: 42, height: 15 }
  drawPlate(paint, button)
  paint.text('MENU', button.x + 5, button.y + 4, { colour: INK.dim })
  paint.hotspot({ x: button.x - 10, y: 0, width: 62, height: 34 }, { action: 'back' })
}

function drawDemo(look: Look): void {
  const { paint, ticks } = look
  drawCaption(paint, 'GAME OVER', 12, INK.red)
  drawInvitation(look, 194)
  ROBOT_KINDS.forEach((kind, index) => {
    const x = 24 + index * 60
    paint.picture(ROBOT_ART[kind][1 + (Math.floor(ticks / 20) % 2)], x, FOOT + 3)
    paint.text(`${ROBOTS[kind].points}`, x + 9, FOOT, { colour: ROBOT_SHADES[kind].main })
  })
}

function drawBest(look: Look): void {
  const { paint, table } = look
  dim(paint, 0.5)
  drawPanel(paint, { x: 6, y: 34, width: SCREEN.width - 12, height: 152 })
  paint.line(table.title, 44, INK.gold)
  drawColumnHeads(paint, table, 62)
  for (const [index, row] of table.rows.entries()) drawRow(paint, row, index, 77 + index * ROW_PITCH)
  drawSavingWarning(paint, table, 174)
  drawInvitation(look, FOOT)
}

export function drawAttract(look: Look, scene: ReadOnly<Attract>): void {
  drawField(look, scene.run, scene.feed)
  clearHud(look.paint)
  if (scene.screen === 'title') {
    drawTitle(look, scene)
    return
  }
  if (scene.screen === 'demo') drawDemo(look)
  else drawBest(look)
  drawMenuButton(look)
}
