import { type ClassicRun, type Input, QUIT, type Recorder, steer, TICKS_PER_SECOND } from '@retro/deadbolt'
import type { Frame } from '../platform/controls/press.js'
import type { SavedRun } from '../platform/storage/saved-runs.js'
import type { App } from './app.js'
import { Feed } from './feed.js'
import { asksToPause, wordPicked } from './intents.js'
import { enterRun, type Outcome, showOutcome } from './outcome.js'
import { Paused } from './paused.js'
import type { Scene, ScreenName } from './scene.js'
import { describeRun } from './summaries.js'

const TICKS_PER_SAVE = 2 * TICKS_PER_SECOND

/** People playing a run: its rooms, locks and tallies. */
export class Play implements Scene {
  readonly kind = 'play'
  readonly run: ClassicRun
  readonly feed = new Feed()
  readonly #app: App
  readonly #id: string
  readonly #recorder: Recorder
  #outcome: Outcome | null = null

  constructor(app: App, id: string, recorder: Recorder) {
    this.#app = app
    this.#id = id
    this.#recorder = recorder
    this.run = recorder.run
  }

  get screen(): ScreenName {
    if (this.run.lock) return 'lock'
    return this.run.tally ? 'tally' : 'play'
  }

  get summary(): string {
    return describeRun(this.run)
  }

  /** The game is over, and only a slow store keeps it on the screen. */
  get isSaving(): boolean {
    return this.run.state.stage === 'done' && !this.#outcome
  }

  tick(frame: Frame): void {
    const { stage, over } = this.run.state
    if (stage === 'done' && this.#outcome) showOutcome(this.#app, this.#outcome)
    else if (!over && asksToPause(frame)) this.interrupt()
    else this.#step(this.#inputs(frame))
  }

  interrupt(): void {
    if (this.run.state.over) return
    this.#save()
    this.#app.go(new Paused(this.#app, this))
  }

  quit(): void {
    this.#step(this.run.state.players.map(() => QUIT))
  }

  #inputs(frame: Frame): Input[] {
    const { lock, tally, state } = this.run
    const inputs = state.players.map((_, player) => frame.inputFor(player, state.players.length))
    const picked = lock && wordPicked(frame)
    // The number keys and the screen are shared, so they answer for the first player who has a life.
    const seat = lock?.state.seats.findIndex(({ status }) => status !== 'absent') ?? -1
    if (picked && seat >= 0) inputs[seat] = picked
    if (tally && frame.presses.some(({ action }) => action === 'tap' || action === 'start'))
      inputs[0] = steer(0, 0, true)
    return inputs
  }

  #step(inputs: Input[]): void {
    const events = this.#recorder.step(inputs)
    this.feed.add(events, this.run.state.tick)
    this.#app.sound(...events)

    if (events.some(({ type }) => type === 'game-over')) {
      // At once, not after the tally and the name: the tab can be closed at any moment.
      void enterRun(this.#app, this.#saved()).then((outcome) => {
        this.#outcome = outcome
      })
    } else if (this.run.state.tick % TICKS_PER_SAVE === 0) {
      this.#save()
    }
  }

  #save(): void {
    if (!this.run.state.over) void this.#app.services.savedRuns.save(this.#saved())
  }

  #saved(): SavedRun {
    return { id: this.#id, recording: this.#recorder.toRecording() }
  }
}
