import type { Replay } from '../../flow/replay.js'
import type { Press } from '../../platform/controls/press.js'
import { MARKS } from '../art/marks.js'
import { INK } from '../colours.js'
import type { Look } from '../look.js'
import { type Painter, SCREEN } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawMenu } from '../widgets/menu.js'
import { drawPanel } from '../widgets/panel.js'
import { drawRun } from './run.js'

const BUTTON_WIDTH = 26
const BAR = { x: 0, y: 0, width: SCREEN.width, height: 14 }
const TRACK = { x: 24, y: 145, width: 208, height: 4 }
const SEEK_STOPS = 52
const HINT_TICKS = 240

function drawTransport(paint: Painter, { paused, speed, position, playback }: ReadOnly<Replay>): void {
  paint.fill(BAR, INK.night, 0.8)
  paint.fill(
    { ...BAR, y: BAR.height, height: 1, width: (BAR.width * playback.run.state.tick) / playback.length },
    INK.gold,
  )
  const presses: Press[] = [{ action: 'left' }, { action: 'pause' }, { action: 'right' }, { action: 'up' }]
  for (const [index, press] of presses.entries()) {
    paint.hotspot({ x: index * BUTTON_WIDTH, y: 0, width: BUTTON_WIDTH, height: 28 }, press)
  }
  for (const x of [11, 15]) paint.picture(MARKS.right, x, 6, { flip: true })
  paint.picture(paused ? MARKS.right : MARKS.pause, 39, 6)
  for (const x of [63, 67]) paint.picture(MARKS.right, x, 6)
  paint.text(`×${speed}`, 83, 3, { colour: INK.green })
  paint.text(position, SCREEN.width - 4, 3, { colour: INK.gold, align: 'right' })
}

function drawTrack(paint: Painter, { playback }: ReadOnly<Replay>): void {
  const played = (TRACK.width * playback.run.state.tick) / playback.length
  paint.fill(TRACK, INK.night)
  paint.fill({ ...TRACK, width: played }, INK.gold)
  paint.fill({ x: TRACK.x + played - 1, y: TRACK.y - 3, width: 3, height: 10 }, INK.white)
  const width = TRACK.width / SEEK_STOPS
  for (let stop = 0; stop <= SEEK_STOPS; stop++) {
    paint.hotspot(
      { x: TRACK.x + (stop - 0.5) * width, y: TRACK.y - 12, width, height: 22 },
      { seek: stop / SEEK_STOPS },
    )
  }
}

function drawEnding(paint: Painter, { playback: { recording } }: ReadOnly<Replay>): void {
  paint.line('GAME OVER', 52, INK.red, 2)
  paint.line(`SCORE ${recording.scores.join(' AND ')}`, 84, INK.gold)
  paint.line(`WAVE ${recording.wave}`, 98, INK.gold)
  paint.line('VERIFIED', 116, INK.green)
}

export function drawReplay(look: Look, scene: ReadOnly<Replay>): void {
  const { paint, device } = look
  const { run } = scene.playback
  if (run.state.over) drawEnding(paint, scene)
  else drawRun(look, run, scene.feed)
  // The lock's words are not for tapping in a replay.
  paint.hotspot(SCREEN, { action: 'tap' })
  drawTransport(paint, scene)
  const isNew = run.state.tick < HINT_TICKS
  if (device !== 'touch' && (isNew || scene.paused)) {
    paint.fill({ ...BAR, y: BAR.height + 1 }, INK.night, 0.8)
    paint.line(scene.paused ? 'LEFT, RIGHT: SEEK' : 'FIRE: PAUSE  UP: FASTER', BAR.height + 4, INK.dim)
  }
  if (!scene.paused) return

  drawPanel(paint, { x: 14, y: 136, width: 228, height: 70 })
  drawTrack(paint, scene)
  drawMenu(paint, scene.menu, { y: 156, width: 160, pitch: 15 })
}
