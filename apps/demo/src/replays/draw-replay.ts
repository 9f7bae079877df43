import type { Recording, RunPlayback } from '@retro/rules'
import { INK } from '../art/colours.js'
import { MARKS } from '../art/marks.js'
import type { Press } from '../input/press.js'
import { drawRun, STRIP } from '../play/index.js'
import { drawSteel } from '../render/backdrops.js'
import { SCREEN } from '../render/dimensions.js'
import type { DrawContext } from '../render/draw-context.js'
import type { EventLog } from '../render/event-log.js'
import type { Painter } from '../render/painter.js'
import { drawCaption } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'

export interface ReplayState {
  playback: RunPlayback
  recording: Recording
  log: EventLog
  owner: string | undefined
  paused: boolean
  speed: number
  position: string
  waveName: string
}

export const FASTER: Press = { item: 'speed' }
const BUTTON_WIDTH = 26
/** At the foot of the field, as its top corners hold the combo and the map. */
const BAR = { x: 0, y: STRIP.y - 14, width: SCREEN.width, height: 14 }
const HINT_TICKS = 240
/** As many as fit the picture's width, after "BY ". */
const OWNER_LETTERS = 27

function drawTransport(paint: Painter, { paused, speed, position, playback }: ReadOnly<ReplayState>): void {
  paint.fill(BAR, INK.night, 0.8)
  paint.fill(
    { ...BAR, y: BAR.y - 1, height: 1, width: (BAR.width * playback.position) / playback.length },
    INK.gold,
  )
  const presses: Press[] = [{ action: 'left' }, { action: 'pause' }, { action: 'right' }, FASTER]
  for (const [index, press] of presses.entries()) {
    paint.hotspot({ x: index * BUTTON_WIDTH, y: BAR.y - 7, width: BUTTON_WIDTH, height: 28 }, press)
  }
  for (const x of [11, 15]) paint.picture(MARKS.right, x, BAR.y + 7, { flip: true })
  paint.picture(paused ? MARKS.right : MARKS.pause, 39, BAR.y + 7)
  for (const x of [63, 67]) paint.picture(MARKS.right, x, BAR.y + 7)
  paint.text(`×${speed}`, 83, BAR.y + 4, { colour: INK.green })
  paint.text(position, SCREEN.width - 4, BAR.y + 4, { colour: INK.gold, align: 'right' })
}

function drawEnding(context: DrawContext, { recording, waveName }: ReadOnly<ReplayState>): void {
  const { paint } = context
  drawSteel(context)
  paint.line('GAME OVER', 34, INK.red, 2)
  paint.line(`SCORE ${recording.scores.join(' AND ')}`, 60, INK.gold)
  paint.line(`${waveName} ${recording.wave}`, 76, INK.gold)
  paint.line('VERIFIED', 98, INK.green)
}

function hintFor({ paused, playback }: ReadOnly<ReplayState>): string | undefined {
  if (paused) return 'LEFT, RIGHT: SEEK'
  return playback.position < HINT_TICKS ? 'FIRE: PAUSE  UP: FASTER' : undefined
}

export function drawReplay(context: DrawContext, screen: ReadOnly<ReplayState>): void {
  const { paint, layout } = context
  const { run } = screen.playback.game
  if (run.state.over) drawEnding(context, screen)
  // A lock's words stay in the picture, as they are not for tapping here.
  else
    drawRun({ ...context, layout: 'desk' }, run, screen.log, layout === 'desk' ? hintFor(screen) : undefined)
  const { owner, paused } = screen
  if (owner && (paused || run.state.tick < HINT_TICKS))
    drawCaption(paint, `BY ${owner.slice(0, OWNER_LETTERS)}`, 14, INK.green)
  paint.hotspot(SCREEN, { action: 'tap' })
  if (layout === 'desk') drawTransport(paint, screen)
}
