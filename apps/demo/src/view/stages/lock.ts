import { HURRY_SECONDS, type Lock, type LockState } from '@retro/deadbolt'
import { MARKS } from '../art/marks.js'
import { PLAYER_ART } from '../art/player.js'
import { WARDEN_ART } from '../art/robots.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { ABOVE_HUD, MIDDLE } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { type Key, PLAYER_TONES, type Sheet } from '../sheet/sheet.js'
import { drawPage, drawPlate } from '../widgets/panel.js'

const CHOICES = { x: 8, y: 88, width: 240, pitch: 20 }
const TUMBLER_PITCH = 22
const MAX_TUMBLERS = 10
const MAX_BIG_LETTERS = 7
const FOOT = 193

/** A tumbler for each letter, or plain small letters for a word too long for that. */
function drawClue(paint: Painter, clue: string, colour: number): void {
  if (clue.length > MAX_TUMBLERS) {
    drawPlate(paint, { x: 22, y: 30, width: 212, height: 26 }, INK.edge, INK.night)
    paint.line(clue, 39, colour)
    return
  }
  const left = MIDDLE - (clue.length * TUMBLER_PITCH) / 2
  ;[...clue].forEach((letter, index) => {
    const x = left + index * TUMBLER_PITCH
    const isCovered = letter === '*'
    drawPlate(
      paint,
      { x: x + 1, y: 30, width: TUMBLER_PITCH - 2, height: 26 },
      isCovered ? INK.edge : colour,
      INK.night,
    )
    paint.text(letter, x + 4, 36, { scale: 2, colour: isCovered ? INK.dim : colour })
  })
}

function drawClock(paint: Painter, { clock, state }: ReadOnly<Lock>): void {
  const colour = clock.seconds <= HURRY_SECONDS ? INK.red : INK.green
  const bar = { x: 84, y: 65, width: 152, height: 5 }
  paint.text(`${clock.seconds}`, 78, 65, { colour, scale: 2, align: 'right' })
  paint.fill(bar, INK.night)
  paint.fill({ ...bar, width: bar.width * (1 - clock.progress) }, colour)
  paint.text(`WORTH ${clock.seconds * state.pointsPerSecond}`, bar.x, 73, { colour: INK.dim })
}

function markOf({ puzzle, seats, verdict }: ReadOnly<LockState>, index: number): 'green' | 'red' | undefined {
  if (verdict && index === puzzle.answer) return 'green'
  return seats.some(({ status, cursor }) => status === 'wrong' && cursor === index) ? 'red' : undefined
}

/** The number keys work for one player, not for two. */
function isAlone({ seats }: ReadOnly<LockState>): boolean {
  return seats.filter(({ status }) => status !== 'absent').length === 1
}

/** On a touch screen the words are buttons beside the picture. */
export function lockSheet({ layout }: DrawContext, { state }: ReadOnly<Lock>): Sheet | undefined {
  if (layout === 'desk') return undefined
  const choices = state.puzzle.choices.map((word, index): Key => {
    const pointing = state.seats.map(({ cursor }) => cursor).lastIndexOf(index)
    return {
      text: pointing < 0 ? word : `> ${word} <`,
      name: word,
      big: state.puzzle.choices.every(({ length }) => length <= MAX_BIG_LETTERS),
      tone: markOf(state, index) ?? (state.verdict ? 'dim' : PLAYER_TONES[pointing]),
      press: { code: `Digit${index + 1}` },
    }
  })
  return { covers: 'part', choices }
}

function drawChoice(paint: Painter, state: ReadOnly<LockState>, index: number): void {
  const { puzzle, seats, verdict } = state
  const row = {
    x: CHOICES.x,
    y: CHOICES.y + index * CHOICES.pitch,
    width: CHOICES.width,
    height: CHOICES.pitch - 2,
  }
  const middle = row.y + 8
  const mark = markOf(state, index)
  const marked = mark && INK[mark]
  const isPointedAt = seats.some(({ cursor }) => cursor === index)

  drawPlate(paint, row, marked ?? (isPointedAt ? INK.white : INK.edge), INK.night)
  paint.hotspot({ ...row, height: CHOICES.pitch }, { code: `Digit${index + 1}` })
  if (isAlone(state)) paint.text(`${index + 1}`, row.x + 5, middle - 3, { colour: INK.gold })
  paint.line(puzzle.choices[index], middle - 3, marked ?? (verdict ? INK.dim : INK.white))
  if (marked)
    paint.picture(mark === 'green' ? MARKS.tick : MARKS.cross, row.x + row.width - 9, middle, {
      colour: marked,
    })
  seats.forEach(({ cursor }, player) => {
    const x = player === 0 ? row.x + 19 : row.x + row.width - 19
    if (cursor === index) paint.picture(PLAYER_ART[player].helmet, x, middle, { flip: player === 1 })
  })
}

/** `forfeit` says what failing costs. */
export function drawLock(
  { paint, device, layout }: DrawContext,
  lock: ReadOnly<Lock>,
  heading: string,
  forfeit: string,
): void {
  const { puzzle, verdict, seats } = lock.state
  if (!verdict) drawPage(paint, heading, INK.gold, ABOVE_HUD)
  else if (verdict.type === 'cracked') drawPage(paint, 'CRACKED!', INK.green, ABOVE_HUD)
  else drawPage(paint, verdict.type === 'wrong' ? 'WRONG!' : 'OUT OF TIME!', INK.red, ABOVE_HUD)

  drawClue(paint, verdict ? puzzle.choices[puzzle.answer] : lock.clue, verdict ? INK.green : INK.gold)
  drawClock(paint, lock)
  const warden = verdict?.type === 'cracked' ? WARDEN_ART.sprung : WARDEN_ART.flying
  if (layout === 'desk') {
    paint.picture(warden, 28, 71, { scale: 2 })
    for (const index of puzzle.choices.keys()) drawChoice(paint, lock.state, index)
  } else paint.picture(warden, MIDDLE, 136, { scale: 6 })

  if (!verdict) {
    const how = {
      keyboard: 'WHICH WORD? PRESS 1 TO 5',
      pad: 'WHICH WORD? MOVE, THEN FIRE',
      touch: 'WHICH WORD? TAP IT',
    }
    paint.line(device === 'keyboard' && !isAlone(lock.state) ? how.pad : how[device], FOOT, INK.dim)
  } else if (verdict.type === 'cracked') {
    const who = seats.length > 1 ? `PLAYER ${verdict.player + 1} ` : ''
    paint.line(`${who}+${verdict.points}`, FOOT, PLAYER_SHADES[verdict.player].main)
  } else {
    paint.line(forfeit, FOOT, INK.red)
  }
}
