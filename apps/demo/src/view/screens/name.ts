import { NAME_LENGTH, NAME_LETTERS, type NameEntry } from '../../flow/name-entry.js'
import type { Press } from '../../platform/controls/press.js'
import { MARKS } from '../art/marks.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { isBlinkOn, type Look } from '../look.js'
import { type Area, MIDDLE, type Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawPage, drawPlate, drawSaving } from '../widgets/panel.js'

const SLOT = { pitch: 22, y: 72, height: 24 }
const KEY = { x: 13, y: 110, width: 23, height: 19, across: 10 }

const PAD_HINTS = ['UP AND DOWN: LETTER', 'FIRE: NEXT LETTER', 'START: DONE']

function drawSlots(look: Look, { picker, player }: ReadOnly<NameEntry>): void {
  const { paint } = look
  const colour = PLAYER_SHADES[player].main
  picker.slots.forEach((letter, index) => {
    const x = MIDDLE + (index - NAME_LENGTH / 2) * SLOT.pitch
    const isCurrent = index === picker.cursor
    drawPlate(
      paint,
      { x: x + 1, y: SLOT.y, width: SLOT.pitch - 2, height: SLOT.height },
      isCurrent ? colour : INK.edge,
      INK.night,
    )
    paint.text(letter, x + 4, SLOT.y + 5, { colour, scale: 2 })
    if (!isCurrent || !isBlinkOn(look)) return
    paint.picture(MARKS.up, x + 11, SLOT.y - 4, { colour })
    paint.picture(MARKS.down, x + 11, SLOT.y + SLOT.height + 4, { colour })
  })
}

function drawKey(paint: Painter, label: string, area: Area, press: Press, colour: number = INK.white): void {
  drawPlate(paint, { ...area, width: area.width - 1, height: area.height - 1 }, INK.edge, INK.night)
  paint.text(label, area.x + area.width / 2, area.y + (area.height - 7) / 2, { colour, align: 'centre' })
  paint.hotspot(area, press)
}

/** For fingers and the mouse. */
function drawKeys(paint: Painter, hasKeyboard: boolean): void {
  const { width, height } = KEY
  const placeOf = (index: number): Area => ({
    x: KEY.x + (index % KEY.across) * width,
    y: KEY.y + Math.floor(index / KEY.across) * height,
    width,
    height,
  })
  for (const [index, char] of [...NAME_LETTERS].entries())
    drawKey(paint, char === ' ' ? '_' : char, placeOf(index), { char })
  const foot = { ...placeOf(4 * KEY.across), width: 3 * width, height: height + 4 }
  drawKey(paint, 'DELETE', foot, { code: 'Backspace' }, INK.red)
  if (hasKeyboard) paint.line('OR TYPE', foot.y + 8, INK.dim)
  drawKey(
    paint,
    hasKeyboard ? 'ENTER' : 'OK',
    { ...foot, x: foot.x + 7 * width },
    { action: 'start' },
    INK.green,
  )
}

export function drawNameEntry(look: Look, scene: ReadOnly<NameEntry>): void {
  const { paint, device } = look
  const { outcome, player, rank, refused, picker } = scene
  drawPage(paint, 'NEW HIGH SCORE!')
  paint.line(`${outcome.scores[player]} IS NUMBER ${rank}`, 33)
  if (refused) paint.line('A NAME NEEDS A LETTER', 50, INK.red)
  else
    paint.line(
      outcome.scores.length > 1 ? `PLAYER ${player + 1}, YOUR NAME?` : 'YOUR NAME?',
      50,
      PLAYER_SHADES[player].main,
    )
  drawSlots(look, scene)

  if (device === 'pad')
    for (const [index, hint] of PAD_HINTS.entries()) paint.line(hint, 134 + index * 16, INK.dim)
  else drawKeys(paint, device === 'keyboard')
  if (picker.done) drawSaving(paint)
}
