import type { Replay } from '../../flow/replay.js'
import type { Press } from '../../platform/controls/press.js'
import type { Seen } from '../../sim/seen.js'
import { MARKS } from '../art/marks.js'
import { INK } from '../colours.js'
import type { Look } from '../look.js'
import { type Painter, SCREEN } from '../painter.js'
import { drawMenu } from '../widgets/menu.js'
import { drawPanel } from '../widgets/panel.js'
import { drawRun } from './run.js'

const BUTTON_WIDTH = 26
const BAR = { x: 0, y: 0, width: SCREEN.width, height: 14 }
const TRACK = { x: 24, y: 72, width: 208, height: 4 }
const SEEK_STOPS = 52

function drawTransport(paint: Painter, { paused, speed, position, playback }: Seen<Replay>): void {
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

function drawTrack(paint: Painter, { playback }: Seen<Replay>): void {
  const played = (TRACK.width * playback.run.state.tick) / playback.length
  paint.fill(TRACK, INK.night)
  paint.fill({ ...TRACK, width: played }, INK.gold)
  paint.fill({ x: TRACK.x + played - 1, y: TRACK.y - 3, width: 3, height: 10 }, INK.white)
  const width = TRACK.width / SEEK_STOPS
  for (let stop = 0; stop <= SEEK_STOPS; stop++) {
    paint.hotspot(
      { x: TRACK.x + (stop - 0.5) * width, y: TRACK.y - 12, width, height: 26 },
      { seek: stop / SEEK_STOPS },
    )
  }
}

export function drawReplay(look: Look, scene: Seen<Replay>): void {
  const { paint, device } = look
  drawRun(look, scene.playback.run, scene.feed)
  // The lock's words are not for tapping in a replay.
  paint.hotspot(SCREEN, { action: 'tap' })
  drawTransport(paint, scene)
  if (!scene.paused) return

  drawPanel(paint, { x: 14, y: 46, width: 228, height: device === 'touch' ? 98 : 124 })
  paint.line('REPLAY', 55, INK.gold)
  drawTrack(paint, scene)
  drawMenu(paint, scene.menu, { y: 87, width: 160, pitch: 16 })
  if (device === 'touch') return
  paint.line('LEFT, RIGHT: SEEK', 142, INK.dim)
  paint.line('UP WHILE PLAYING: SPEED', 154, INK.dim)
}
