import { InitialsPicker } from '@retro/highscores'
import type { Frame, Press } from '../platform/controls/press.js'
import { fontHas } from '../platform/font-coverage.js'
import { MARKS } from '../view/art/marks.js'
import { INK, PLAYER_SHADES } from '../view/colours.js'
import { MIDDLE } from '../view/dimensions.js'
import { type DrawContext, isBlinkOn } from '../view/draw-context.js'
import type { Area, Painter } from '../view/painter.js'
import type { ReadOnly } from '../view/read-only.js'
import { drawPage, drawPlate, drawSaving } from '../view/widgets/panel.js'
import { type Outcome, rankOf, routeAfter, rowId } from './parts/outcome.js'
import type { Route } from './router.js'
import type { Host, Screen } from './shell/screen.js'

const NAME_LENGTH = 8
const NAME_LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. '

const SLOT = { pitch: 22, y: 72, height: 24 }
const KEY = { x: 13, y: 110, width: 23, height: 19, across: 10 }

const PAD_HINTS = ['UP AND DOWN: LETTER', 'FIRE: NEXT LETTER', 'START: DONE']

/** The stick offers the usual letters, and any others that are in the name already. */
function pickerFor(value: string): InitialsPicker {
  return new InitialsPicker({
    length: NAME_LENGTH,
    alphabet: [...new Set(NAME_LETTERS + value)].join(''),
    value,
  })
}

/** Asks one player for a name. Their score is in the table already, so closing the tab here loses nothing. */
export class NameScreen implements Screen {
  readonly name = 'name'
  readonly outcome: Outcome
  readonly player: number
  readonly rank: number | null
  picker: InitialsPicker
  /** An empty name has just been turned down. */
  refused = false
  readonly #host: Host
  /** The remembered name is on offer, and typing replaces it. */
  #untouched = true
  #kept = false

  constructor(host: Host, outcome: Outcome, player: number) {
    this.#host = host
    this.outcome = outcome
    this.player = player
    this.rank = rankOf(outcome, player)
    this.picker = pickerFor(host.settings.names[player])
  }

  get summary(): string {
    if (this.refused) return 'A name needs at least one letter.'
    return `New high score, ${this.outcome.scores[this.player]}. Player ${this.player + 1}, enter your name: ${this.picker.value}`
  }

  tick(frame: Frame): Route | undefined {
    if (this.#kept) return routeAfter(this.outcome, this.player + 1)
    for (const press of frame.presses) this.#handle(press)
    return undefined
  }

  draw(context: DrawContext): void {
    drawNameEntry(context, this)
  }

  #handle({ action, code, char }: Press): void {
    if (this.picker.done) return
    this.refused = false
    if (char !== undefined) {
      this.#type(char.toUpperCase())
      return
    }
    if (action === 'start' || action === 'fire') this.#confirm(action === 'start')
    else if (code === 'Backspace' || action === 'back') this.picker.backspace()
    else if (action === 'up' || action === 'down' || action === 'left' || action === 'right')
      this.picker[action]()
    else return
    this.#untouched = false
    this.#host.sound({ type: 'menu-moved' })
  }

  #type(char: string): void {
    // Space also fires, and is often still being pressed from the game.
    if (!fontHas(char) || (/\s/.test(char) && (char !== ' ' || this.#untouched || this.picker.value === '')))
      return
    const typedSoFar = this.#untouched ? pickerFor('') : this.picker
    this.picker = pickerFor(typedSoFar.value + char)
    this.picker.restore(typedSoFar.snapshot())
    this.picker.type(char)
    this.#untouched = false
    this.#host.sound({ type: 'menu-moved' })
  }

  /** Fire accepts one letter, and start all of them. */
  #confirm(wholeName: boolean): void {
    const { picker } = this
    this.refused = picker.value === ''
    if (this.refused) return
    do picker.confirm()
    while (wholeName && !picker.done)
    if (picker.done) void this.#keep(picker.value)
  }

  async #keep(name: string): Promise<void> {
    const { settings } = this.#host.services
    const names = settings.value.names.map((old, player) => (player === this.player ? name : old))
    await Promise.all([
      settings.change({ names }),
      this.outcome.table.rename(rowId(this.outcome, this.player), name),
    ])
    this.#kept = true
  }
}

function drawSlots(context: DrawContext, { picker, player }: ReadOnly<NameScreen>): void {
  const { paint } = context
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
    if (!isCurrent || !isBlinkOn(context)) return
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

function drawNameEntry(context: DrawContext, screen: ReadOnly<NameScreen>): void {
  const { paint, device } = context
  const { outcome, player, rank, refused, picker } = screen
  drawPage(paint, 'NEW HIGH SCORE!')
  paint.line(`${outcome.scores[player]} IS NUMBER ${rank}`, 33)
  if (refused) paint.line('A NAME NEEDS A LETTER', 50, INK.red)
  else
    paint.line(
      outcome.scores.length > 1 ? `PLAYER ${player + 1}, YOUR NAME?` : 'YOUR NAME?',
      50,
      PLAYER_SHADES[player].main,
    )
  drawSlots(context, screen)

  if (device === 'pad')
    for (const [index, hint] of PAD_HINTS.entries()) paint.line(hint, 134 + index * 16, INK.dim)
  else drawKeys(paint, device === 'keyboard')
  if (picker.done) drawSaving(paint)
}
