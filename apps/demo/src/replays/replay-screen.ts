import { describeResult, type Recording, type RunPlayback, TICK_MS, TICKS_PER_SECOND } from '@retro/rules'
import { formatTime } from '@retro/timer'
import type { Music } from '../audio/music/band.js'
import type { Frame, Press } from '../input/press.js'
import { Menu } from '../menus/menu.js'
import { type Mode, modeOf } from '../play/index.js'
import type { DrawContext } from '../render/draw-context.js'
import { EventLog } from '../render/event-log.js'
import type { ModeTables } from '../scores/index.js'
import type { Host } from '../shell/host.js'
import type { Route, Routes } from '../shell/route.js'
import { handlePresses, type Screen } from '../shell/screen.js'
import type { Key, Sheet } from '../shell/sheet.js'
import type { Files } from '../storage/files.js'
import { drawReplay, FASTER } from './draw-replay.js'

interface Needs {
  files: Files
  modeTables: ModeTables
}

const SPEEDS = [1, 2, 4, 8]
const SKIP_TICKS = 5 * TICKS_PER_SECOND

/** Watching a recording. It has no way to the score table. */
export class ReplayScreen implements Screen {
  readonly name = 'replay'
  readonly playback: RunPlayback
  readonly recording: Recording
  readonly mode: Mode
  /** What the run's waves are called. */
  readonly waveName: string
  /** The name on its row. */
  readonly owner: string | undefined
  readonly log = new EventLog()
  /** Shown while paused. */
  readonly menu: Menu
  paused = false
  speed = 1
  readonly #host: Host
  readonly #files: Files

  constructor(host: Host, { files, modeTables }: Needs, { playback, recording, owner }: Routes['verified']) {
    this.recording = recording
    this.owner = owner
    this.#host = host
    this.playback = playback
    this.#files = files
    this.mode = modeOf(playback.game.run)
    this.waveName = modeTables[this.mode.name].waveName
    this.menu = new Menu(host, () => [
      { id: 'play', label: this.#playLabel, activate: () => this.#toggle() },
      { id: 'save', label: 'SAVE TO A FILE', activate: () => this.#save() },
      { id: 'leave', label: 'LEAVE', route: { to: 'back' } },
    ])
  }

  /** Such as 0:12/1:30. */
  get position(): string {
    const { position, length } = this.playback
    return [position, length].map((ticks) => formatTime(ticks * TICK_MS, { round: 'down' })).join('/')
  }

  get summary(): string {
    const state = this.paused
      ? `Paused at ${this.position}. ${this.menu.summary}`
      : `Playing at speed ${this.speed}.`
    return `Replay of ${describeResult(this.recording)}${this.owner ? `, by ${this.owner}` : ''}. ${state}`
  }

  get music(): Music | null {
    return this.paused || this.speed > 1 ? null : this.mode.music(this.playback.game.run)
  }

  tick(frame: Frame): Route | undefined {
    const route = handlePresses(frame, (press) => this.#handle(press))
    if (route) return route
    for (let step = 0; step < this.speed && !this.paused; step++) {
      const events = this.playback.step() ?? []
      this.log.add(events, this.playback.position)
      if (this.speed === 1) this.#host.sound(...events)
      this.paused = this.playback.done
    }
    return undefined
  }

  draw(context: DrawContext): void {
    drawReplay(context, this)
  }

  sheet({ layout }: DrawContext): Sheet | undefined {
    const { playback, menu, speed } = this
    const slider = playback.position / playback.length
    if (layout === 'desk') return this.paused ? { covers: 'part', slider, menu } : undefined
    const keys: Key[] = [
      { text: '<<', name: 'Back five seconds', press: { action: 'left' } },
      { text: `×${speed}`, name: 'Speed', tone: 'green', press: FASTER },
      { text: '>>', name: 'On five seconds', press: { action: 'right' } },
    ]
    return { covers: 'part', lines: [{ text: this.position, tone: 'gold' }], slider, keys: [keys], menu }
  }

  interrupt(): undefined {
    this.paused = true
  }

  #handle(press: Press): Route | undefined {
    const { action, seek, item } = press
    const { position, length } = this.playback
    if (seek !== undefined) this.#seek(Math.round(seek * length))
    else if (action === 'left' || action === 'right')
      this.#seek(position + (action === 'left' ? -SKIP_TICKS : SKIP_TICKS))
    else if (action === 'back') return { to: 'back' }
    else if (action === 'pause' || action === 'tap') this.#toggle()
    else if (item === FASTER.item || (action === 'up' && !this.paused))
      this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length]
    else if (this.paused || item) return this.menu.handle(press)
    else if (action === 'down') this.speed = SPEEDS[Math.max(0, SPEEDS.indexOf(this.speed) - 1)]
    else if (action) this.paused = true
    return undefined
  }

  #seek(tick: number): void {
    this.playback.seek(tick)
    this.log.clear()
  }

  get #playLabel(): string {
    if (this.playback.done) return 'WATCH AGAIN'
    return this.paused ? 'PLAY' : 'PAUSE'
  }

  #toggle(): void {
    if (this.playback.done) this.#seek(0)
    this.paused = !this.paused
  }

  #save(): void {
    const { recording } = this
    this.#files.save(`deadbolt-${recording.scores.join('-')}.json`, JSON.stringify(recording))
  }
}
