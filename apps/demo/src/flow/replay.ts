import {
  checkReplaySize,
  describeResult,
  Playback,
  parseRecording,
  type Recording,
  TICK_MS,
  TICKS_PER_SECOND,
  toRecording,
  verify,
} from '@retro/deadbolt'
import { formatTime } from '@retro/timer'
import type { Frame, Press } from '../platform/controls/press.js'
import type { App } from './app.js'
import { Feed } from './feed.js'
import { Menu } from './menu.js'
import type { AnyScene, Scene } from './scene.js'

const SPEEDS = [1, 2, 4, 8]
const SKIP_TICKS = 5 * TICKS_PER_SECOND

/** Watching a recording. It has no way to the score table. */
export class Replay implements Scene {
  readonly kind = 'replay'
  readonly screen = 'replay'
  readonly playback: Playback
  readonly back: AnyScene
  readonly feed = new Feed()
  /** Shown while paused. */
  readonly menu: Menu
  paused = false
  speed = 1
  readonly #app: App

  constructor(app: App, playback: Playback, back: AnyScene) {
    this.#app = app
    this.playback = playback
    this.back = back
    this.menu = new Menu(app, () => [
      { id: 'play', label: playback.ended ? 'WATCH AGAIN' : 'PLAY', activate: () => this.#play() },
      { id: 'save', label: 'SAVE TO A FILE', activate: () => this.#save() },
      { id: 'leave', label: 'LEAVE', activate: () => app.go(back) },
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

  tick(frame: Frame): void {
    this.#app.dispatch(frame, (press) => this.#handle(press))
    for (let step = 0; step < this.speed && !this.paused; step++) {
      const events = this.playback.step()
      this.feed.add(events, this.playback.run.state.tick)
      if (this.speed === 1) this.#app.sound(...events)
      this.paused = this.playback.ended
    }
  }

  interrupt(): void {
    this.paused = true
  }

  #handle(press: Press): void {
    const { action, seek } = press
    const { run, length } = this.playback
    if (seek !== undefined) this.#seek(Math.round(seek * length))
    else if (action === 'left' || action === 'right')
      this.#seek(run.state.tick + (action === 'left' ? -SKIP_TICKS : SKIP_TICKS))
    else if (action === 'back') this.#app.go(this.back)
    else if (this.paused && (action === 'pause' || action === 'tap')) this.#play()
    else if (this.paused) this.menu.handle(press)
    else if (action === 'up') this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]
    else if (action === 'down') this.speed = SPEEDS[Math.max(0, SPEEDS.indexOf(this.speed) - 1)]
    else if (action) this.paused = true
  }

  #seek(tick: number): void {
    this.playback.seek(tick)
    this.feed.clear()
  }

  #play(): void {
    if (this.playback.ended) this.#seek(0)
    this.paused = false
  }

  #save(): void {
    const { recording } = this.playback
    this.#app.services.files.save(`deadbolt-${recording.scores.join('-')}.json`, JSON.stringify(recording))
  }
}

function watch(app: App, recording: Recording): void {
  const playback = new Playback(recording)
  verify(playback)
  playback.seek(0)
  app.go(new Replay(app, playback, app.scene.kind === 'replay' ? app.scene.back : app.scene))
}

/** A row's recording can come from an import, so it is checked like a file. */
export function watchRecording(app: App, recording: unknown): Promise<void> {
  return app.attempt(() => watch(app, toRecording(recording)))
}

export function watchFile(app: App, file: Blob): Promise<void> {
  app.interrupt()
  return app.attempt(async () => {
    checkReplaySize(file.size)
    watch(app, parseRecording(await file.text()))
  })
}
