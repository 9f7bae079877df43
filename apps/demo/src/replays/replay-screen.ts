import { describeResult, type Playback, TICK_MS, TICKS_PER_SECOND } from '@retro/rules'
import { formatTime } from '@retro/timer'
import { INK } from '../art/colours.js'
import { MARKS } from '../art/marks.js'
import type { Music } from '../audio/music/band.js'
import type { Frame, Press } from '../input/press.js'
import { Menu } from '../menus/menu.js'
import { drawRun } from '../play/draw-run.js'
import { STRIP } from '../play/field/hud.js'
import type { Mode } from '../play/mode.js'
import { modeOf } from '../play/modes.js'
import { drawSteel } from '../render/backdrops.js'
import { SCREEN } from '../render/dimensions.js'
import type { DrawContext } from '../render/draw-context.js'
import { EventLog } from '../render/event-log.js'
import type { Painter } from '../render/painter.js'
import { drawCaption } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'
import type { Route } from '../routes.js'
import { type Host, handlePresses, type Screen } from '../shell/screen.js'
import type { Key, Sheet } from '../shell/sheet.js'

const SPEEDS = [1, 2, 4, 8]
const SKIP_TICKS = 5 * TICKS_PER_SECOND

const FASTER: Press = { item: 'speed' }

const BUTTON_WIDTH = 26
/** At the foot of the field, as its top corners hold the combo and the map. */
const BAR = { x: 0, y: STRIP.y - 14, width: SCREEN.width, height: 14 }
const HINT_TICKS = 240
/** As many as fit the picture's width, after "BY ". */
const OWNER_LETTERS = 27

/** Watching a recording. It has no way to the score table. */
export class ReplayScreen implements Screen {
  readonly name = 'replay'
  readonly playback: Playback
  readonly mode: Mode
  /** The name on its row. */
  readonly owner: string | undefined
  readonly log = new EventLog()
  /** Shown while paused. */
  readonly menu: Menu
  paused = false
  speed = 1
  readonly #host: Host

  constructor(host: Host, playback: Playback, owner?: string) {
    this.owner = owner
    this.#host = host
    this.playback = playback
    this.mode = modeOf(playback.run)
    this.menu = new Menu(host, () => [
      { id: 'play', label: this.#playLabel, activate: () => this.#toggle() },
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
    return `Replay of ${describeResult(this.playback.recording)}${this.owner ? `, by ${this.owner}` : ''}. ${state}`
  }

  get music(): Music | null {
    return this.paused || this.speed > 1 ? null : this.mode.music(this.playback.run)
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

  sheet({ layout }: DrawContext): Sheet | undefined {
    const { playback, menu, speed } = this
    const slider = playback.run.state.tick / playback.length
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
    const { run, length } = this.playback
    if (seek !== undefined) this.#seek(Math.round(seek * length))
    else if (action === 'left' || action === 'right')
      this.#seek(run.state.tick + (action === 'left' ? -SKIP_TICKS : SKIP_TICKS))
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
    if (this.playback.ended) return 'WATCH AGAIN'
    return this.paused ? 'PLAY' : 'PAUSE'
  }

  #toggle(): void {
    if (this.playback.ended) this.#seek(0)
    this.paused = !this.paused
  }

  #save(): void {
    const { recording } = this.playback
    this.#host.services.files.save(`deadbolt-${recording.scores.join('-')}.json`, JSON.stringify(recording))
  }
}

function drawTransport(paint: Painter, { paused, speed, position, playback }: ReadOnly<ReplayScreen>): void {
  paint.fill(BAR, INK.night, 0.8)
  paint.fill(
    { ...BAR, y: BAR.y - 1, height: 1, width: (BAR.width * playback.run.state.tick) / playback.length },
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

function drawEnding(context: DrawContext, { playback: { recording } }: ReadOnly<ReplayScreen>): void {
  const { paint, table } = context
  drawSteel(context)
  paint.line('GAME OVER', 34, INK.red, 2)
  paint.line(`SCORE ${recording.scores.join(' AND ')}`, 60, INK.gold)
  paint.line(`${table.waveName} ${recording.wave}`, 76, INK.gold)
  paint.line('VERIFIED', 98, INK.green)
}

function hintFor({ paused, playback }: ReadOnly<ReplayScreen>): string | undefined {
  if (paused) return 'LEFT, RIGHT: SEEK'
  return playback.run.state.tick < HINT_TICKS ? 'FIRE: PAUSE  UP: FASTER' : undefined
}

function drawReplay(context: DrawContext, screen: ReadOnly<ReplayScreen>): void {
  const { paint, layout } = context
  const { run } = screen.playback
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
