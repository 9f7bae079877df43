import { type ClassicRun, ROOMS_PER_WAVE } from '@retro/deadbolt'
import { MARKS } from '../art/marks.js'
import { PLAYER_ART } from '../art/player.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { FOOT, GLYPH, MIDDLE, SCREEN } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'

const STRIP = { x: 0, y: 208, width: SCREEN.width, height: 16 }
const MARGIN = 4
const MAX_HELMETS = 4
const TURN_TICKS = 120

const padded = (score: number): string => `${score}`.padStart(5, '0')

/** Player one from the left edge, and player two mirrored from the right. */
function drawStanding(
  { paint, ticks }: DrawContext,
  { scores, lives, state }: ReadOnly<ClassicRun>,
  player: number,
): void {
  const inward = player === 0 ? 1 : -1
  const edge = player === 0 ? MARGIN : SCREEN.width - MARGIN
  const score = padded(scores[player])
  const colour = lives[player].remaining > 0 ? PLAYER_SHADES[player].main : INK.dim
  const align = player === 0 ? 'left' : 'right'
  // While a partner plays on, these words and the score take turns.
  if (lives[player].state === 'over' && !state.over && Math.floor(ticks / TURN_TICKS) % 2 === 0)
    paint.text('GAME OVER', edge, FOOT, { colour: INK.red, align })
  else paint.text(score, edge, FOOT, { colour, align })
  for (let life = 0; life < Math.min(MAX_HELMETS, lives[player].reserve); life++) {
    paint.picture(PLAYER_ART[player].helmet, edge + inward * (score.length * 8 + 6 + life * 8), FOOT + 3, {
      flip: player === 1,
    })
  }
}

/** The wave, and a pip for each of its rooms. */
function drawProgress(paint: Painter, { state }: ReadOnly<ClassicRun>): void {
  const label = `WAVE ${state.wave}`
  const left = MIDDLE - (label.length * 8 + ROOMS_PER_WAVE * 7 + 2) / 2
  paint.text(label, left, FOOT, { colour: INK.dim })
  for (let room = 0; room < ROOMS_PER_WAVE; room++) {
    const colour = room === state.roomsPassed ? INK.white : INK.dim
    paint.picture(
      room < state.roomsPassed ? MARKS.pip : MARKS.emptyPip,
      left + label.length * 8 + 6 + room * 7,
      FOOT + 3,
      { colour },
    )
  }
}

export function clearHud(paint: Painter): void {
  paint.fill(STRIP, INK.night)
}

/** Words in the strip, where they hide nothing that can kill. The scores stay if there is room. */
export function drawMessage(
  paint: Painter,
  { scores }: ReadOnly<ClassicRun>,
  text: string,
  colour: number,
): void {
  clearHud(paint)
  paint.line(text, FOOT, colour)
  if ((text.length + 2 * padded(Math.max(...scores)).length + 2) * GLYPH > SCREEN.width) return
  paint.text(padded(scores[0]), MARGIN, FOOT, { colour: PLAYER_SHADES[0].main })
  if (scores.length > 1)
    paint.text(padded(scores[1]), SCREEN.width - MARGIN, FOOT, {
      colour: PLAYER_SHADES[1].main,
      align: 'right',
    })
}

/** The strip under the room. */
export function drawHud(context: DrawContext, run: ReadOnly<ClassicRun>): void {
  const { paint, table } = context
  clearHud(paint)
  for (const player of run.scores.keys()) drawStanding(context, run, player)
  drawProgress(paint, run)
  if (run.scores.length > 1) return
  const best = `${Math.max(table.rows[0].score, run.scores[0])}`.slice(0, 7)
  paint.text(`HI ${best}`, SCREEN.width - MARGIN, FOOT, { colour: INK.gold, align: 'right' })
}
