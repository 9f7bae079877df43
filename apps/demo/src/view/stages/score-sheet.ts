import type { FloorTally, Grade, HeistState, SheetLineId } from '@retro/rules'
import { easeInCubic } from '@retro/timer'
import { GRADE_STAMPS } from '../art/badges.js'
import { OUTLINE, RAMP } from '../art/palette.js'
import { THIEF_ART } from '../art/thief.js'
import type { DrawContext } from '../draw-context.js'
import { type EventLog, ticksSince } from '../event-log.js'
import { shake } from '../field/bursts.js'
import { arrival } from '../motion.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'

const PAGE = { x: 30, y: 14, width: 196, height: 170 }
const [LEFT, VALUE, RIGHT] = [PAGE.x + 10, PAGE.x + 134, PAGE.x + PAGE.width - 10]
const PAPER = { face: 0xefe3c4, rule: 0xcdbb9c, ink: 0x33284a, faint: 0x7a6470 }
const STAMP_TICKS = 7
const STAMP_INKS: Record<Grade, number> = { S: 0xc77f12, A: 0x1f8a52, B: 0x2a62c2, C: 0x8440cc, D: 0xc72b45 }

type Sheet = ReadOnly<NonNullable<FloorTally['sheet']>>
type Line = Sheet['result']['lines'][number]

const LINES: Record<SheetLineId, [label: string, value: (line: Line) => string]> = {
  time: ['TIME SAVED', ({ value }) => `${value}s`],
  accuracy: ['AIM', ({ percent }) => `${percent}%`],
  loot: ['LOOT', ({ value, of }) => `${value}/${of}`],
  unhurt: ['UNHURT', ({ value }) => (value > 0 ? 'YES' : 'NO')],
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

export function drawScoreSheet(
  context: DrawContext,
  { wave, tick, players }: ReadOnly<HeistState>,
  { counter }: Sheet,
  log: ReadOnly<EventLog>,
): void {
  const { paint } = context
  const { lines, total, grade, phase } = counter
  const age = ticksSince(log, 'tally-grade', tick)
  const [dx, dy] = grade && age >= STAMP_TICKS ? shake(context, age - STAMP_TICKS, 3) : [0, 0]
  const write = (text: string, x: number, y: number, colour = PAPER.ink): void =>
    paint.text(text, x, y, { colour, align: x === LEFT ? 'left' : 'right' })

  paint.shifted(dx, dy, () => {
    drawPage(paint)
    write('JOB REPORT', LEFT, 28)
    write(`FLOOR ${wave}`, RIGHT, 28, PAPER.faint)
    paint.rect(LEFT, 40, RIGHT - LEFT, 2, PAPER.ink)
    for (const row of Object.keys(LINES).keys()) paint.rect(LEFT, 59 + row * 16, RIGHT - LEFT, 1, PAPER.rule)
    for (const [row, line] of lines.entries()) {
      const [label, value] = LINES[line.id]
      write(label, LEFT, 49 + row * 16)
      write(value(line), VALUE, 49 + row * 16, PAPER.faint)
      write(`${line.points}`, RIGHT, 49 + row * 16)
    }
    for (const player of players.keys())
      paint.picture(THIEF_ART[player].poses[1][0], LEFT + 18 + player * 30, 156, { scale: 2 })
    if (phase === 'lead-in' || phase === 'counting') return
    write('BONUS', LEFT, 114)
    write(`${total}`, RIGHT, 114)
    if (!grade) return
    const pressed = arrival(context, age, STAMP_TICKS, easeInCubic)
    write('GRADE', VALUE - 6, 150, PAPER.faint)
    paint.picture(GRADE_STAMPS[grade], RIGHT - 26, 153, {
      colour: STAMP_INKS[grade],
      scale: 3 - pressed * 2,
      alpha: 0.3 + pressed * 0.7,
    })
  })
}
