import {
  type FloorTally,
  floorLines,
  type Grade,
  type HeistSource,
  type HeistState,
  type SheetLineId,
} from '@retro/rules'
import { easeInCubic } from '@retro/timer'
import { GRADE_STAMPS } from '../../art/badges.js'
import { OUTLINE, RAMP } from '../../art/palette.js'
import { THIEF_ART } from '../../art/thief.js'
import { shake } from '../../render/bursts.js'
import { GLYPH } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { type EventLog, ticksSince } from '../../render/event-log.js'
import { arrival } from '../../render/motion.js'
import type { Painter } from '../../render/painter.js'
import type { ReadOnly } from '../../render/read-only.js'
import { killBonusVerdict } from './verdicts.js'

const PAGE = { x: 12, y: 12, width: 232, height: 187 }
const [LEFT, RIGHT] = [PAGE.x + 7, PAGE.x + PAGE.width - 7]
const PITCH = 11
/** The tops of the two parts of the page, and the right edges of the first one's columns. */
const BONUS = { y: 35, value: LEFT + 16 * GLYPH, points: LEFT + 21 * GLYPH }
const TAKINGS = { y: 96, totalY: 186, column: 7 * GLYPH }
const PAPER = { face: 0xefe3c4, rule: 0xcdbb9c, ink: 0x33284a, faint: 0x7a6470 }
const STAMP_TICKS = 7
const STAMP_INKS: Record<Grade, number> = { S: 0xc77f12, A: 0x1f8a52, B: 0x2a62c2, C: 0x8440cc, D: 0xc72b45 }

type State = ReadOnly<HeistState>
type Tally = ReadOnly<FloorTally>
type Sheet = NonNullable<Tally['sheet']>
type Line = Sheet['result']['lines'][number]

const LINES: Record<SheetLineId, [label: string, value: (line: Line) => string]> = {
  time: ['TIME SAVED', ({ value }) => `${value}s`],
  accuracy: ['AIM', ({ percent }) => `${percent}%`],
  loot: ['LOOT FOUND', ({ value, of }) => `${value}/${of}`],
  unhurt: ['UNHURT', ({ value }) => (value > 0 ? 'YES' : 'NO')],
}

const SOURCE_NAMES: Record<HeistSource, [alone: string, together?: string]> = {
  robots: ['ROBOTS'],
  loot: ['LOOT'],
  warden: ['WARDEN', 'WARDEN, SPLIT'],
  lock: ['LOCK'],
  sheet: ['BONUS', 'BONUS, SPLIT'],
  bonus: ['MOST KILLS'],
}

/** A label is set from the left margin, and a figure up to its column's edge. */
function write(paint: Painter, text: string | number, x: number, y: number, colour = PAPER.ink): void {
  paint.text(`${text}`, x, y, { colour, align: x === LEFT ? 'left' : 'right' })
}

/** A page in a folder, under a clip. */
function drawPage(paint: Painter): void {
  const { x, y, width, height } = PAGE
  paint.rect(x - 6, y - 5, width + 14, height + 13, OUTLINE)
  paint.rect(x - 5, y - 4, width + 10, height + 9, RAMP.wood[3])
  paint.rect(x - 5, y - 4, width + 10, 1, RAMP.wood[5])
  paint.rect(x + 2, y + 2, width, height, PAPER.rule)
  paint.fill(PAGE, PAPER.face)
  paint.rect(x + width / 2 - 21, y - 9, 42, 13, OUTLINE)
  for (const [row, step] of [5, 4, 4, 4, 3, 3, 2, 4, 4, 3, 2].entries())
    paint.rect(x + width / 2 - 20, y - 8 + row, 40, 1, RAMP.steel[step])
}

/** How well the job was done, which is the team's bonus. */
function drawBonus(paint: Painter, { lines, total, phase }: Sheet['counter']): void {
  for (const [row, line] of lines.entries()) {
    const [label, value] = LINES[line.id]
    const y = BONUS.y + row * PITCH
    write(paint, label, LEFT, y, PAPER.faint)
    write(paint, value(line), BONUS.value, y, PAPER.faint)
    write(paint, line.points, BONUS.points, y, PAPER.faint)
  }
  if (phase === 'lead-in' || phase === 'counting') return
  const y = BONUS.y + lines.length * PITCH
  paint.rect(LEFT, y - 2, BONUS.points - LEFT, 1, PAPER.rule)
  write(paint, 'BONUS', LEFT, y + 1)
  write(paint, total, BONUS.points, y + 1)
}

/** All that the floor has paid each player. */
function drawTakings(paint: Painter, state: State, result: Tally['result']): void {
  const { players, floor } = state
  const isAlone = players.length === 1
  const columns = players.map((_, player) => RIGHT - (players.length - 1 - player) * TAKINGS.column)
  const lines = floorLines(state).filter(
    ({ source }) => (source !== 'warden' || floor.arena) && (source !== 'bonus' || !isAlone),
  )
  paint.rect(LEFT, TAKINGS.y - 4, RIGHT - LEFT, 2, PAPER.ink)
  write(paint, 'THE TAKE', LEFT, TAKINGS.y + 3, PAPER.faint)
  for (const [player, x] of columns.entries()) paint.picture(THIEF_ART[player].face, x - 7, TAKINGS.y + 6)

  const pitch = Math.floor((TAKINGS.totalY - TAKINGS.y - 20) / lines.length)
  for (const [row, { source, points }] of lines.entries()) {
    const y = TAKINGS.y + 17 + row * pitch
    if (source === 'bonus' && !points.some(Boolean)) {
      write(paint, killBonusVerdict(result)?.toUpperCase() ?? '', LEFT, y, PAPER.faint)
      continue
    }
    const [alone, together = alone] = SOURCE_NAMES[source]
    write(paint, isAlone ? alone : together, LEFT, y)
    for (const [player, x] of columns.entries()) write(paint, points[player], x, y)
  }
  paint.rect(LEFT, TAKINGS.totalY - 4, RIGHT - LEFT, 1, PAPER.ink)
  write(paint, 'THIS FLOOR', LEFT, TAKINGS.totalY)
  for (const [player, x] of columns.entries()) {
    const total = lines.reduce((sum, { points }) => sum + points[player], 0)
    write(paint, total, x, TAKINGS.totalY)
  }
}

export function drawGrading(
  context: DrawContext,
  state: State,
  result: Tally['result'],
  { counter }: Sheet,
  log: ReadOnly<EventLog>,
): void {
  const { paint } = context
  const { grade } = counter
  const age = ticksSince(log, 'tally-grade', state.tick)
  const [dx, dy] = grade && age >= STAMP_TICKS ? shake(context, age - STAMP_TICKS, 3) : [0, 0]

  paint.shifted(dx, dy, () => {
    drawPage(paint)
    write(paint, 'JOB REPORT', LEFT, 19)
    write(paint, `FLOOR ${state.wave}`, RIGHT, 19, PAPER.faint)
    paint.rect(LEFT, 29, RIGHT - LEFT, 2, PAPER.ink)
    drawBonus(paint, counter)
    drawTakings(paint, state, result)
    if (!grade) return
    const pressed = arrival(context, age, STAMP_TICKS, easeInCubic)
    paint.picture(GRADE_STAMPS[grade], RIGHT - 21, 61, {
      colour: STAMP_INKS[grade],
      scale: 3 - pressed * 2,
      alpha: 0.3 + pressed * 0.7,
    })
  })
}
