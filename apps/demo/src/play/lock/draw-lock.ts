import { HURRY_SECONDS, type Lock, type LockState } from '@retro/rules'
import { easeInOutCubic } from '@retro/timer'
import { TUMBLERS } from '../../art/backdrops.js'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { MARKS } from '../../art/marks.js'
import { OUTLINE, RAMP } from '../../art/palette.js'
import { THIEF_ART } from '../../art/thief.js'
import { VAULTS } from '../../art/vault.js'
import { drawSteel } from '../../render/backdrops.js'
import { GLYPH, MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, sway } from '../../render/motion.js'
import type { Painter } from '../../render/painter.js'
import { drawHeading, drawMeter, drawPanel, drawPlate } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { type Key, PLAYER_TONES, type Sheet } from '../../shell/sheet.js'
import { drawVaultDoor } from '../field/vault-door.js'

/** The heading of a run's lock, and what failing it costs. */
export const LOCK_WORDS = ['CRACK THE LOCK', 'THE WARDEN COMES EARLY'] as const

const CHOICES = { y: 88, right: 248, pitch: 20 }
/** The rows start here if their words leave room for the door. */
const [BESIDE_DOOR, ACROSS] = [112, 8]
/** A row's number, cursors and mark take this much of it. */
const ROW_TRIM = 52
const DOOR_Y = 137
const TUMBLER_PITCH = 22
const MAX_TUMBLERS = 10
const MAX_BIG_LETTERS = 7
const FOOT = 195

/** A brass drum for each letter, or plain small letters for a word too long for that. */
function drawClue(paint: Painter, clue: string, colour: number): void {
  if (clue.length > MAX_TUMBLERS) {
    drawPlate(paint, { x: 22, y: 28, width: 212, height: 26 }, INK.edge, INK.night)
    paint.line(clue, 37, colour)
    return
  }
  const left = MIDDLE - (clue.length * TUMBLER_PITCH) / 2
  const width = clue.length * TUMBLER_PITCH
  paint.rect(left - 9, 22, width + 18, 39, OUTLINE, 0.6)
  drawPanel(paint, { x: left - 8, y: 22, width: width + 16, height: 36 }, colour)
  for (const [index, letter] of [...clue].entries()) {
    const x = left + index * TUMBLER_PITCH
    const isCovered = letter === '*'
    paint.tile(isCovered ? TUMBLERS.covered : TUMBLERS.found, x + 1, 25)
    paint.text(letter, x + 4, 33, {
      scale: 2,
      colour: isCovered ? RAMP.steel[4] : RAMP.wood[0],
    })
  }
}

function drawClock(paint: Painter, { clock, state }: ReadOnly<Lock>): void {
  const colour = clock.seconds <= HURRY_SECONDS ? INK.red : INK.green
  const bar = { x: 48, y: 65, width: 200, height: 7 }
  paint.text(`${clock.seconds}`, bar.x - 4, 65, { colour, scale: 2, align: 'right' })
  drawMeter(paint, bar, 1 - clock.progress, colour)
  paint.text(`WORTH ${clock.seconds * state.pointsPerSecond}`, bar.x + bar.width, 75, {
    colour: INK.gold,
    align: 'right',
  })
}

/** The wheel is tried one way and the other. When the word is found it spins, and the door rolls aside. */
function drawDoor(
  context: DrawContext,
  { clock, state: { verdict } }: ReadOnly<Lock>,
  x: number,
  sinceCracked: number,
): void {
  const age = verdict?.type === 'cracked' ? sinceCracked : -1
  const tried = Math.round(16 + sway(context, clock.progress, 0.13) * 6)
  const colour = verdict && age < 0 ? INK.red : INK.gold
  context.paint.picture(GLOWS.large, x, DOOR_Y, { colour, alpha: verdict ? 0.6 : 0.15, scale: 2 })
  drawVaultDoor(
    context,
    VAULTS.closeUp,
    x,
    DOOR_Y,
    tried + arrival(context, age, 24) * 24,
    arrival(context, age - 14, 30, easeInOutCubic),
  )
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
      text: word,
      isOn: pointing >= 0,
      big: state.puzzle.choices.every(({ length }) => length <= MAX_BIG_LETTERS),
      tone: markOf(state, index) ?? (state.verdict ? 'dim' : PLAYER_TONES[pointing]),
      press: { code: `Digit${index + 1}` },
    }
  })
  return { covers: 'part', choices }
}

function drawChoice(paint: Painter, state: ReadOnly<LockState>, index: number, x: number): void {
  const { puzzle, seats, verdict } = state
  const row = { x, y: CHOICES.y + index * CHOICES.pitch, width: CHOICES.right - x, height: CHOICES.pitch - 2 }
  const middle = row.y + 8
  const mark = markOf(state, index)
  const marked = mark && INK[mark]
  const isPointedAt = seats.some(({ cursor }) => cursor === index)

  paint.fill({ ...row, y: row.y + 2 }, OUTLINE)
  drawPlate(
    paint,
    row,
    marked ?? (isPointedAt ? INK.white : RAMP.steel[2]),
    isPointedAt ? RAMP.steel[1] : INK.panel,
  )
  paint.hotspot({ ...row, height: CHOICES.pitch }, { code: `Digit${index + 1}` })
  if (isAlone(state)) paint.text(`${index + 1}`, row.x + 5, middle - 3, { colour: INK.gold })
  paint.text(puzzle.choices[index], x + row.width / 2, middle - 3, {
    colour: marked ?? (verdict ? INK.dim : INK.white),
    align: 'centre',
  })
  if (marked)
    paint.picture(mark === 'green' ? MARKS.tick : MARKS.cross, row.x + row.width - 9, middle, {
      colour: marked,
    })
  seats.forEach(({ cursor }, player) => {
    const cursorX = player === 0 ? x + 19 : x + row.width - 19
    if (cursor === index) paint.picture(THIEF_ART[player].face, cursorX, middle)
  })
}

/** `forfeit` says what failing costs. `sinceCracked` is in ticks, and is read only once the lock is cracked. */
export function drawLock(
  context: DrawContext,
  lock: ReadOnly<Lock>,
  heading: string,
  forfeit: string,
  sinceCracked: number,
): void {
  const { paint, device, layout } = context
  const { puzzle, verdict, seats } = lock.state
  drawSteel(context)
  const longest = Math.max(...puzzle.choices.map(({ length }) => length))
  const left = longest * GLYPH + ROW_TRIM <= CHOICES.right - BESIDE_DOOR ? BESIDE_DOOR : ACROSS
  if (layout !== 'desk') drawDoor(context, lock, MIDDLE, sinceCracked)
  else {
    if (left === BESIDE_DOOR) drawDoor(context, lock, BESIDE_DOOR / 2, sinceCracked)
    for (const index of puzzle.choices.keys()) drawChoice(paint, lock.state, index, left)
  }

  if (!verdict) drawHeading(paint, heading, 8, INK.gold)
  else if (verdict.type === 'cracked') drawHeading(paint, 'CRACKED!', 8, INK.green)
  else drawHeading(paint, verdict.type === 'wrong' ? 'WRONG!' : 'OUT OF TIME!', 8, INK.red)
  drawClue(paint, verdict ? puzzle.choices[puzzle.answer] : lock.clue, verdict ? INK.green : INK.gold)
  drawClock(paint, lock)

  if (!verdict) {
    const how = {
      keyboard: 'WHICH WORD? PRESS 1 TO 5',
      pad: 'WHICH WORD? MOVE, THEN FIRE',
      touch: 'WHICH WORD? TAP IT',
    }
    drawHeading(paint, device === 'keyboard' && !isAlone(lock.state) ? how.pad : how[device], FOOT, INK.dim)
  } else if (verdict.type === 'cracked') {
    const who = seats.length > 1 ? `PLAYER ${verdict.player + 1} ` : ''
    drawHeading(paint, `${who}+${verdict.points}`, FOOT, PLAYER_SHADES[verdict.player].main)
  } else {
    drawHeading(paint, forfeit, FOOT, INK.red)
  }
}
