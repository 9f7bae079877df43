import { type ClassicRun, ROOMS_PER_WAVE } from '@retro/deadbolt'
import { MARKS } from '../art/marks.js'
import { PLAYER_ART } from '../art/player.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { MIDDLE, SCREEN } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'

const STRIP = { x: 0, y: 208, width: SCREEN.width, height: 16 }
const TEXT_TOP = 213
const MARGIN = 4
const MAX_HELMETS = 4

/** Player one from the left edge, and player two mirrored from the right. */
function drawStanding(paint: Painter, { scores, lives }: ReadOnly<ClassicRun>, player: number): void {
  const inward = player === 0 ? 1 : -1
  const edge = player === 0 ? MARGIN : SCREEN.width - MARGIN
  const score = `${scores[player]}`.padStart(5, '0')
  const colour = lives[player].remaining > 0 ? PLAYER_SHADES[player].main : INK.dim
  paint.text(score, edge, TEXT_TOP, { colour, align: player === 0 ? 'left' : 'right' })
  for (let life = 0; life < Math.min(MAX_HELMETS, lives[player].reserve); life++) {
    paint.picture(
      PLAYER_ART[player].helmet,
      edge + inward * (score.length * 8 + 6 + life * 8),
      TEXT_TOP + 3,
      { flip: player === 1 },
    )
  }
}

/** The wave, and a pip for each of its rooms. */
function drawProgress(paint: Painter, { state }: ReadOnly<ClassicRun>): void {
  const label = `WAVE ${state.wave}`
  const left = MIDDLE - (label.length * 8 + ROOMS_PER_WAVE * 7 + 2) / 2
  paint.text(label, left, TEXT_TOP, { colour: INK.dim })
  for (let room = 0; room < ROOMS_PER_WAVE; room++) {
    const colour = room === state.roomsPassed ? INK.white : INK.dim
    paint.picture(
      room < state.roomsPassed ? MARKS.pip : MARKS.emptyPip,
      left + label.length * 8 + 6 + room * 7,
      TEXT_TOP + 3,
      { colour },
    )
  }
}

export function clearHud(paint: Painter): void {
  paint.fill(STRIP, INK.night)
}

/** The strip under the room. */
export function drawHud({ paint, table }: DrawContext, run: ReadOnly<ClassicRun>): void {
  clearHud(paint)
  for (const player of run.scores.keys()) drawStanding(paint, run, player)
  drawProgress(paint, run)
  if (run.scores.length > 1) return
  const best = `${Math.max(table.rows[0].score, run.scores[0])}`.slice(0, 7)
  paint.text(`HI ${best}`, SCREEN.width - MARGIN, TEXT_TOP, { colour: INK.gold, align: 'right' })
}
