import { describeResult, Playback, TICK_MS, TICKS_PER_SECOND, toRecording, verify } from '@retro/deadbolt'
import { formatTime } from '@retro/timer'
import type { Frame, Press } from '../platform/controls/press.js'
import { MARKS } from '../view/art/marks.js'
import { INK } from '../view/colours.js'
import { SCREEN } from '../view/dimensions.js'
import type { DrawContext } from '../view/draw-context.js'
import { EventLog } from '../view/event-log.js'
import type { Painter } from '../view/painter.js'
import type { ReadOnly } from '../view/read-only.js'
import { drawRun } from '../view/stages/run.js'
import { drawMenu } from '../view/widgets/menu.js'
import { drawPanel } from '../view/widgets/panel.js'
import { Menu } from './parts/menu.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

const SPEEDS = [1, 2, 4, 8]
const SKIP_TICKS = 5 * TICKS_PER_SECOND

const BUTTON_WIDTH = 26
const BAR = { x: 0, y: 0, width: SCREEN.width, height: 14 }
const TRACK = { x: 24, y: 145, width: 208, height: 4 }
const SEEK_STOPS = 52
const HINT_TICKS = 240

/** Watching a recording. It has no way to the score table. */
export class ReplayScreen implements Screen {
  readonly name = 'replay'
  readonly playback: Playback
  readonly log = new EventLog()
  /** Shown while paused. */
  readonly menu: Menu
  paused = false
  speed = 1
  readonly #host: Host

  /** A table's recording can come from an import, so each is checked, and a bad one throws a `ReplayError`. */
  constructor(host: Host, recording: unknown) {
    const playback = new Playback(toRecording(recording))
    verify(playback)
    playback.seek(0)
    this.#host = host
    this.playback = playback
    this.menu = new Menu(host, () => [
      { id: 'play', label: playback.ended ? 'WATCH AGAIN' : 'PLAY', activate: () => this.#play() },
      { id: 'save', label: 'SAVE TO A FILE', activate: () => this.#save() },
      { id: 'leave', label: 'LEAVE', route: { to: 'back' } },
    ])
  }

  /** Such as 0:12/1:30. */
  get position(): string {
    const { run, length } = this.playback
    return [run.state.tick, length].map((ticks) => formatTime(ticks * TICK_MS, { round: 'down' })).join('/')
  }

  get summary(): string {
    const state = this.paused
      ? `Paused at ${this.position}. ${this.menu.summary}`
      : `Playing at speed ${this.speed}.`
    return `Replay of ${describeResult(this.playback.recording)}. ${state}`
  }

  tick(frame: Frame): Route | undefined {
    const route = handlePresses(frame, (press) => this.#handle(press))
    if (route) return route
    for (let step = 0; step < this.speed && !this.paused; step++) {
      const events = this.playback.step()
      this.log.add(events, this.playback.run.state.tick)
      if (this.speed === 1) this.#host.sound(...events)
      this.paused = this.playback.ended
    }
    return undefined
  }

  draw(context: DrawContext): void {
    drawReplay(context, this)
  }

  interrupt(): undefined {
    this.paused = true
  }

  #handle(press: Press): Route | undefined {
    const { action, seek } = press
    const { run, length } = this.playback
    if (seek !== undefined) this.#seek(Math.round(seek * length))
    else if (action === 'left' || action === 'right')
      this.#seek(run.state.tick + (action === 'left' ? -SKIP_TICKS : SKIP_TICKS))
    else if (action === 'back') return { to: 'back' }
    else if (this.paused && (action === 'pause' || action === 'tap')) this.#play()
    else if (this.paused) return this.menu.handle(press)
    else if (action === 'up') this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]
    else if (action === 'down') this.speed = SPEEDS[Math.max(0, SPEEDS.indexOf(this.speed) - 1)]
    else if (action) this.paused = true
    return undefined
  }

  #seek(tick: number): void {
    this.playback.seek(tick)
    this.log.clear()
  }

  #play(): void {
    if (this.playback.ended) this.#seek(0)
    this.paused = false
  }

  #save(): void {
    const { recording } = this.playback
    this.#host.services.files.save(`deadbolt-${recording.scores.join('-')}.json`, JSON.stringify(recording))
  }
}

function drawTransport(paint: Painter, { paused, speed, position, playback }: ReadOnly<ReplayScreen>): void {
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

function drawTrack(paint: Painter, { playback }: ReadOnly<ReplayScreen>): void {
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

function drawEnding(paint: Painter, { playback: { recording } }: ReadOnly<ReplayScreen>): void {
  paint.line('GAME OVER', 52, INK.red, 2)
  paint.line(`SCORE ${recording.scores.join(' AND ')}`, 84, INK.gold)
  paint.line(`WAVE ${recording.wave}`, 98, INK.gold)
  paint.line('VERIFIED', 116, INK.green)
}

function drawReplay(context: DrawContext, screen: ReadOnly<ReplayScreen>): void {
  const { paint, device } = context
  const { run } = screen.playback
  if (run.state.over) drawEnding(paint, screen)
  else drawRun(context, run, screen.log)
  // The lock's words are not for tapping in a replay.
  paint.hotspot(SCREEN, { action: 'tap' })
  drawTransport(paint, screen)
  const isNew = run.state.tick < HINT_TICKS
  if (device !== 'touch' && (isNew || screen.paused)) {
    paint.fill({ ...BAR, y: BAR.height + 1 }, INK.night, 0.8)
    paint.line(screen.paused ? 'LEFT, RIGHT: SEEK' : 'FIRE: PAUSE  UP: FASTER', BAR.height + 4, INK.dim)
  }
  if (!screen.paused) return

  drawPanel(paint, { x: 14, y: 136, width: 228, height: 70 })
  drawTrack(paint, screen)
  drawMenu(paint, screen.menu, { y: 156, width: 160, pitch: 15 })
}
