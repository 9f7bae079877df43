import { ClassicRun, type Input, QUIT, Recorder, steer, TICKS_PER_SECOND } from '@retro/deadbolt'
import type { Frame } from '../platform/controls/press.js'
import type { SavedRun } from '../platform/storage/saved-runs.js'
import { MIDDLE } from '../view/dimensions.js'
import type { DrawContext } from '../view/draw-context.js'
import { EventLog } from '../view/event-log.js'
import { controlHints } from '../view/hints.js'
import type { ReadOnly } from '../view/read-only.js'
import { drawRun } from '../view/stages/run.js'
import { drawSaving } from '../view/widgets/panel.js'
import { enterRun, type Outcome, routeAfter } from './parts/outcome.js'
import { asksToPause, wordPicked } from './parts/shortcuts.js'
import { describeRun } from './parts/summaries.js'
import type { Route, ScreenName } from './router.js'
import type { Host, Screen } from './shell/screen.js'

const TICKS_PER_SAVE = 2 * TICKS_PER_SECOND

const HINT_TICKS = 300
const HINT_FADE_TICKS = 60

/** People playing a run: its rooms, locks and tallies. */
export class PlayScreen implements Screen {
  readonly run: ClassicRun
  readonly log = new EventLog()
  readonly #host: Host
  readonly #id: string
  readonly #recorder: Recorder
  #outcome: Outcome | null = null

  private constructor(host: Host, id: string, recorder: Recorder) {
    this.#host = host
    this.#id = id
    this.#recorder = recorder
    this.run = recorder.run
  }

  static start(host: Host, players: number): PlayScreen {
    const { newId, newSeed } = host.services
    return new PlayScreen(host, newId(), new Recorder(new ClassicRun({ seed: newSeed(), players })))
  }

  static resume(host: Host, { id, recording }: SavedRun): PlayScreen {
    const screen = new PlayScreen(host, id, Recorder.resume(recording))
    // This makes it the latest run, which is the one that the title offers.
    screen.#save()
    return screen
  }

  get name(): ScreenName {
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

  tick(frame: Frame): Route | undefined {
    const { stage, over } = this.run.state
    if (stage === 'done' && this.#outcome) return routeAfter(this.#outcome)
    if (!over && asksToPause(frame)) return this.interrupt()
    this.#step(this.#inputs(frame))
    return undefined
  }

  draw(context: DrawContext): void {
    drawPlay(context, this)
  }

  interrupt(): Route | undefined {
    if (this.run.state.over) return undefined
    this.#save()
    return { to: 'paused', game: this }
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
    this.log.add(events, this.run.state.tick)
    this.#host.sound(...events)

    if (events.some(({ type }) => type === 'game-over')) {
      // At once, not after the tally and the name: the tab can be closed at any moment.
      void enterRun(this.#host.services, this.#saved()).then((outcome) => {
        this.#outcome = outcome
      })
    } else if (this.run.state.tick % TICKS_PER_SAVE === 0) {
      this.#save()
    }
  }

  #save(): void {
    if (!this.run.state.over) void this.#host.services.savedRuns.save(this.#saved())
  }

  #saved(): SavedRun {
    return { id: this.#id, recording: this.#recorder.toRecording() }
  }
}

/** A run in the players' hands, which begins with a reminder of the controls. */
function drawPlay(context: DrawContext, { run, log, isSaving }: ReadOnly<PlayScreen>): void {
  drawRun(context, run, log)
  if (isSaving) drawSaving(context.paint)
  const alpha = Math.min(1, (HINT_TICKS - run.state.tick) / HINT_FADE_TICKS)
  if (alpha <= 0 || run.state.stage !== 'room') return
  for (const [index, hint] of controlHints(context, run.scores.length).entries()) {
    context.paint.text(hint, MIDDLE, 160 + index * 12, { align: 'centre', alpha })
  }
}
