import {
  type AnyRun,
  IDLE,
  type Input,
  inputOf,
  QUIT,
  type RunRecorder,
  record,
  steer,
  TICKS_PER_SECOND,
} from '@retro/rules'
import { INK } from '../art/colours.js'
import type { Music } from '../audio/music/band.js'
import type { Frame } from '../input/press.js'
import { MIDDLE } from '../render/dimensions.js'
import type { DrawContext } from '../render/draw-context.js'
import { EventLog, ticksSince } from '../render/event-log.js'
import { goOnHint, MAX_STRIP_HINTS, stripHints } from '../render/hints.js'
import { drawSaving } from '../render/panel.js'
import type { ReadOnly } from '../render/read-only.js'
import type { Host } from '../shell/host.js'
import type { Rivalry } from '../shell/rivalry.js'
import type { NewGame, Route } from '../shell/route.js'
import type { Screen, ScreenName } from '../shell/screen.js'
import type { Sheet } from '../shell/sheet.js'
import { choiceInputs } from './choice-inputs.js'
import { drawRun } from './draw-run.js'
import { HitStop } from './hit-stop.js'
import { lockSheet } from './lock/draw-lock.js'
import { describeLock } from './lock/summary.js'
import type { Mode } from './mode.js'
import { MODES, modeOf } from './modes.js'
import { type Outcome, routeAfter } from './outcome.js'
import { asksToGoOn, asksToPause } from './presses.js'
import { Contest } from './rival/contest.js'
import type { RaceView } from './rival/race.js'
import { describeRace } from './rival/words.js'
import { RunSaver, type SaverNeeds } from './run-saver.js'
import { SPOKEN_GO_ON } from './summaries.js'

interface Needs extends SaverNeeds {
  newId(): string
  newSeed(): string
}

/** Nothing else ends an offer, and a run that is left at one would grow too long to rank, and then to read. */
const MAX_OFFER_TICKS = 60 * TICKS_PER_SECOND

/** Fire may still be down from the title for this long. */
const TITLE_PRESS_TICKS = 20
/** A grade's stamp has settled by now, and the rules have not yet moved on from it. */
const GRADE_TICKS = 36
const TICKS_PER_HINT = 1.5 * TICKS_PER_SECOND
const TICKS_PER_COUNT = TICKS_PER_SECOND / 2
export const COUNT_IN_TICKS = 3 * TICKS_PER_COUNT

/** People playing a run: its fights, locks, tallies and upgrades. */
export class PlayScreen implements Screen {
  readonly run: AnyRun
  readonly mode: Mode
  readonly log = new EventLog()
  readonly #host: Host
  readonly #recorder: RunRecorder
  readonly #saver: RunSaver
  readonly #hitStop: HitStop
  readonly #contest: Contest
  #outcome: Outcome | null = null
  /** The players have put away the page that waited for them. */
  #isGoingOn = false
  #countIn = 0
  #hasBegun: boolean
  /** Ticks for which the run has waited at its briefing. */
  #briefingAge = 0
  /** Ticks for which an offer has been open with no pause. */
  #offerAge = 0

  private constructor(host: Host, needs: Needs, id: string, recorder: RunRecorder, contest: Contest) {
    this.#host = host
    this.#recorder = recorder
    this.#saver = new RunSaver(needs, id, recorder, contest.chosen)
    this.run = recorder.game.run
    this.mode = modeOf(this.run)
    this.#hitStop = new HitStop(this.mode.hitStops)
    this.#hasBegun = 'continued' in this.run.options && Boolean(this.run.options.continued)
    this.#contest = contest
  }

  static start(
    host: Host,
    needs: Needs,
    { mode = host.settings.mode, seed, players, continued, rival }: NewGame,
  ): PlayScreen {
    const { newId, newSeed, savedRuns, online } = needs
    const id = newId()
    void savedRuns.own(id)
    const player = mode === 'heist' && players === 1 ? online?.player : undefined
    const recorder = record(MODES[mode].rules, { seed: seed ?? newSeed(), players, player, continued })
    const contest = new Contest(recorder.game.run, rival, host.settings.ghost ? needs : undefined)
    const screen = new PlayScreen(host, needs, id, recorder, contest)
    // A retry is offered only once, so it must outlast a reload from its first moment.
    if (continued) screen.#saver.save()
    return screen
  }

  static resume(
    host: Host,
    needs: Needs,
    id: string,
    recorder: RunRecorder,
    contest = new Contest(recorder.game.run),
  ): PlayScreen {
    const screen = new PlayScreen(host, needs, id, recorder, contest)
    // This makes it the latest run, which is the one that the title offers.
    screen.#hold()
    return screen
  }

  get name(): ScreenName {
    if (this.run.lock) return 'lock'
    if (this.run.state.stage === 'upgrade') return 'upgrade'
    return this.run.tally ? 'tally' : 'play'
  }

  get summary(): string {
    const { run, count, race } = this
    if (count > 0) return `Get ready. ${count}.`
    if (run.lock) return describeLock(run.lock)
    const rivalry = race && !run.state.over ? describeRace(race) : ''
    if (this.briefing) return this.briefing.spoken + rivalry
    return this.mode.describe(run) + rivalry + (this.awaitsPlayers ? SPOKEN_GO_ON : '')
  }

  get players(): number {
    return this.run.scores.length
  }

  get rival(): Rivalry | undefined {
    return this.#contest.race?.standing
  }

  get race(): RaceView | undefined {
    return this.#contest.race?.view(this.#host.settings.ghost)
  }

  get music(): Music | null {
    return this.count > 0 ? null : this.mode.music(this.run)
  }

  get choice(): object | null {
    const { run } = this
    if (run.state.over) return run
    if (run.lock) return run.lock.state.verdict ? null : run.lock
    return this.mode.openOffer?.(run) ?? null
  }

  /** 3, 2, 1 as a room resumes, and otherwise 0. */
  get count(): number {
    return Math.ceil(this.#countIn / TICKS_PER_COUNT)
  }

  /** A new game whose players have not moved yet waits for them, so that nobody is hit while finding the keys. */
  get briefing(): Mode['briefing'] {
    const { briefing } = this.mode
    const { tick, over } = this.run.state
    return !this.#hasBegun && !over && tick === briefing?.tick ? briefing : undefined
  }

  /** The end of the game, or a floor's grade, is showing until it is put away. */
  get awaitsPlayers(): boolean {
    return !this.#isGoingOn && (this.run.state.over || Boolean(this.mode.isGraded?.(this.run)))
  }

  /** The game is over, and only a slow store keeps it on the screen. */
  get isSaving(): boolean {
    return this.run.state.over && this.#isGoingOn && !this.#outcome
  }

  tick(frame: Frame): Route | undefined {
    const { stage, over } = this.run.state
    if (over && this.#isGoingOn && this.#outcome) return routeAfter(this.#outcome)
    this.#offerAge = stage === 'upgrade' ? this.#offerAge + 1 : 0
    if (!over && (asksToPause(frame) || this.#offerAge > MAX_OFFER_TICKS)) return this.interrupt()
    if (this.awaitsPlayers) this.#isGoingOn = asksToGoOn(frame)
    if (this.mode.isGraded?.(this.run)) this.#showGrade()
    else if (this.#countIn === 0) this.#play(frame)
    else if (this.#countIn-- % TICKS_PER_COUNT === 0) this.#host.sound({ type: 'menu-moved' })
    this.#contest.tick()
    return undefined
  }

  draw(context: DrawContext): void {
    const { run, log, briefing } = this
    if (!briefing) {
      drawPlay(context, this)
      return
    }
    drawRun(context, run, log, 'MOVE TO BEGIN', this.race)
    briefing.draw(context, run, this.#briefingAge)
  }

  sheet(context: DrawContext): Sheet | undefined {
    if (this.run.lock) return lockSheet(context, this.run.lock)
    return context.layout === 'upright' ? this.mode.offer?.(this.run)?.sheet : undefined
  }

  interrupt(): Route | undefined {
    if (this.run.state.over) return undefined
    this.#hold()
    return { to: 'paused', game: this }
  }

  quit(): void {
    this.#countIn = 0
    this.#isGoingOn = false
    this.#step(this.run.scores.map(() => QUIT))
  }

  /** Saves the run as it pauses, and gets it ready to resume. */
  #hold(): void {
    this.#saver.save()
    this.#hitStop.cancel()
    this.#offerAge = 0
    this.#countIn = this.name === 'play' && !this.briefing ? COUNT_IN_TICKS : 0
  }

  #play(frame: Frame): void {
    const { lock, tally, scores } = this.run
    const choice = lock?.state ?? this.mode.offer?.(this.run)
    if (choice) {
      this.#hitStop.cancel()
      this.#step(choiceInputs(frame, choice))
      return
    }
    const held = scores.map((_, player) => frame.inputFor(player, scores.length))
    this.#hasBegun ||= held.some(
      ({ dx, dy, fire }) => dx !== 0 || dy !== 0 || (fire && this.run.state.tick > TITLE_PRESS_TICKS),
    )
    if (this.briefing) {
      this.#briefingAge++
      return
    }
    if (tally && frame.presses.some(({ action }) => action === 'tap' || action === 'start'))
      held[0] = steer(0, 0, true)
    const inputs = this.#hitStop.pass(held)
    if (inputs) this.#step(inputs)
  }

  /** Holds the run at a grade, and then plays out its tally at once. A recording is as if nobody had waited. */
  #showGrade(): void {
    const { run, log } = this
    const idle = run.scores.map(() => IDLE)
    if (ticksSince(log, 'tally-grade', run.state.tick) < GRADE_TICKS) this.#step(idle)
    else if (this.#isGoingOn) while (run.tally) this.#step(idle)
    if (!run.tally) this.#isGoingOn = false
  }

  #step(inputs: Input[]): void {
    const events = this.#recorder.step(inputOf(inputs))
    this.log.add(events, this.run.state.tick)
    this.#host.sound(...events)
    if (!this.#host.settings.reducedMotion) this.#hitStop.notice(events)

    if (events.some(({ type }) => type === 'game-over')) {
      // At once, not after the tally and the name: the tab can be closed at any moment.
      void this.#saver.enter().then((outcome) => {
        this.#outcome = this.#contest.judge(outcome)
      })
    } else this.#saver.saveIfDue(events)
  }
}

/** A run in the players' hands, which begins with a reminder of the controls. */
function drawPlay(
  context: DrawContext,
  { run, log, isSaving, awaitsPlayers, count, race }: ReadOnly<PlayScreen>,
): void {
  const { paint } = context
  const piece = Math.floor(run.state.tick / TICKS_PER_HINT)
  const hint =
    piece < MAX_STRIP_HINTS && !run.state.over ? stripHints(context, run.scores.length)[piece] : undefined
  drawRun(context, run, log, awaitsPlayers ? goOnHint(context) : count > 0 ? 'GET READY' : hint, race)
  if (isSaving) drawSaving(paint)
  if (count > 0) {
    // The room shows through it, and the middle is clear, as this is the time to find your place.
    paint.text(`${count}`, MIDDLE + 2, 40, { scale: 4, align: 'centre', colour: INK.gold, alpha: 0.7 })
  }
}
