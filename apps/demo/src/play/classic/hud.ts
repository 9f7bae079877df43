import { type ClassicRun, ROOMS_PER_WAVE } from '@retro/rules'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { MARKS } from '../../art/marks.js'
import { THIEF_ART } from '../../art/thief.js'
import { FOOT, MIDDLE, SCREEN } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { Painter } from '../../render/painter.js'
import type { ReadOnly } from '../../render/read-only.js'
import { clearHud, drawScore, MARGIN, padded } from '../field/hud.js'

const MAX_FACES = 4
const TURN_TICKS = 120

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
  // While a partner plays on, these words and the score take turns.
  if (lives[player].state === 'over' && !state.over && Math.floor(ticks / TURN_TICKS) % 2 === 0)
    drawScore(paint, 'GAME OVER', player, INK.red)
  else drawScore(paint, score, player, colour)
  for (let life = 0; life < Math.min(MAX_FACES, lives[player].reserve); life++) {
    paint.picture(THIEF_ART[player].face, edge + inward * (score.length * 8 + 7 + life * 7), FOOT + 3, {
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

/** The strip under the room. */
export function drawClassicHud(context: DrawContext, run: ReadOnly<ClassicRun>): void {
  const { paint, highScore } = context
  clearHud(paint)
  for (const player of run.scores.keys()) drawStanding(context, run, player)
  drawProgress(paint, run)
  if (run.scores.length > 1) return
  const best = `${Math.max(highScore, run.scores[0])}`.slice(0, 7)
  paint.text(`HI ${best}`, SCREEN.width - MARGIN, FOOT, { colour: INK.gold, align: 'right' })
}
