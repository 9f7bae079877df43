import type { ClassicRun } from '@retro/deadbolt'
import type { Feed } from '../../flow/feed.js'
import type { Play } from '../../flow/play.js'
import { INK } from '../colours.js'
import { drawNews } from '../field/captions.js'
import { drawField } from '../field/field.js'
import { drawHud } from '../field/hud.js'
import { controlHints } from '../hints.js'
import type { Look } from '../look.js'
import { MIDDLE } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawCaption, drawSaving } from '../widgets/panel.js'
import { drawLock } from './lock.js'
import { drawTally } from './tally.js'

/** A run at whatever stage it has reached, played or replayed. */
export function drawRun(look: Look, run: ReadOnly<ClassicRun>, feed: ReadOnly<Feed>): void {
  const { state, lock, tally } = run
  if (lock) drawLock(look, lock, 'CRACK THE LOCK', 'THE WARDEN COMES EARLY')
  else if (tally) drawTally(look, run, tally)
  else {
    drawField(look, run, feed)
    drawNews(look, feed.recent, state.tick)
  }

  if (state.stage === 'room' && state.roomsPassed === 0 && !state.room.robotsAwake) {
    drawCaption(look.paint, `WAVE ${state.wave}`, 9, INK.gold)
  }
  drawHud(look, run)
}

const HINT_TICKS = 300
const HINT_FADE_TICKS = 60

/** A run in the players' hands, which begins with a reminder of the controls. */
export function drawPlay(look: Look, { run, feed, isSaving }: ReadOnly<Play>): void {
  drawRun(look, run, feed)
  if (isSaving) drawSaving(look.paint)
  const alpha = Math.min(1, (HINT_TICKS - run.state.tick) / HINT_FADE_TICKS)
  if (alpha <= 0 || run.state.stage !== 'room') return
  for (const [index, hint] of controlHints(look, run.scores.length).entries()) {
    look.paint.text(hint, MIDDLE, 160 + index * 12, { align: 'centre', alpha })
  }
}
