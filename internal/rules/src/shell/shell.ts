import { Random } from '@retro/seeded-maze'
import type { Tally, TallyResult, TallySnapshot } from '@retro/tally'
import { type Countdown, type CountdownSnapshot, Scheduler, type SchedulerSnapshot } from '@retro/timer'
import { copy } from '../common/copy.js'
import type { Emit, SharedEvent } from '../common/events.js'
import { INPUTS, type Input } from '../common/input.js'
import { TICK_MS } from '../common/units.js'
import { BUILT_IN_WORDS } from '../lock/built-in-words.js'
import { Lock, type LockSnapshot } from '../lock/lock.js'
import { makePuzzle, type Puzzle } from '../lock/make-puzzle.js'

export interface ShellOptions {
  seed: string
  players: number
  /** A zombie plays: it has no lives to lose and earns no points. */
  attract?: boolean
}

/** The part of a mode's state that the shell keeps. It is plain data. */
export interface ShellState<Stage extends string = string> {
  tick: number
  stage: Stage | 'lock' | 'tally' | 'done'
  /** The tick at which the stage began. */
  stageSince: number
  /** The wave or the floor, from 1. */
  wave: number
  /** The scores are final, though the last tally may still be counting. */
  over: boolean
  players: { score: number }[]
  /** The last lock was not cracked. */
  wardenEarly: boolean
  /** Each player's input code in the tick before, to tell a press from a hold. */
  previousInputs: number[]
}

/** The types by which the modes differ. */
export interface ModeTypes {
  state: ShellState
  event: { type: string }
  /** Something that happens after a delay. A name rather than a function, so that it can be saved. */
  cue: string
  robot: string
  tally: object
}

export interface ShellSnapshot<Mode extends ModeTypes> {
  state: Mode['state']
  kills: TallySnapshot
  cues: SchedulerSnapshot<Mode['cue'] | 'end-lock'>
  wardenClock: CountdownSnapshot
  lock: LockSnapshot | null
  /** Those not yet reported, which is none after the first tick. */
  events: (Mode['event'] | SharedEvent)[]
}

export interface Counter {
  skip(): void
  update(ms: number): void
}

/**
 * What Classic and Heist share: the tick, the change of stage, the lock, the tally, quitting and game over.
 * A mode adds its own stages, and says what the shared ones mean in it.
 */
export abstract class Shell<Mode extends ModeTypes> {
  readonly random: Random
  readonly cues = new Scheduler<Mode['cue'] | 'end-lock'>({
    onFire: (cue) => (cue === 'end-lock' ? this.#beginTally() : this.onCue(cue)),
  })
  lock: Lock | null = null
  tally: Mode['tally'] | null = null
  abstract state: Mode['state']
  /** The robots destroyed since the last tally. */
  abstract readonly kills: Tally<Mode['robot']>
  abstract readonly wardenClock: Countdown
  /** How long the lock shows its verdict. */
  protected abstract readonly verdictMs: number
  #events: (Mode['event'] | SharedEvent)[] = []

  readonly emit: Emit<Mode['event'] | SharedEvent> = (event) => {
    this.#events.push(event)
  }

  constructor({ seed }: ShellOptions) {
    this.random = new Random(seed)
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score)
  }

  /** Advances one tick, with one input for each player, and returns what happened. */
  step(inputs: readonly Input[]): (Mode['event'] | SharedEvent)[] {
    this.state.tick++
    this.cues.update(TICK_MS)
    this.#stepStage(inputs)
    this.afterStep()
    this.state.previousInputs = inputs.map(({ code }) => code)
    return this.takeEvents()
  }

  /** Leaves the last stage behind, with all that it had planned. */
  enter(stage: Mode['state']['stage']): void {
    this.state.stage = stage
    this.state.stageSince = this.state.tick
    this.cues.clear()
    this.lock = null
    this.tally = null
  }

  /** This wave's puzzle, which depends on the seed alone. */
  makePuzzle(): Puzzle {
    const { wave } = this.state
    return makePuzzle(BUILT_IN_WORDS, wave - 1, this.random.fork(`lock ${wave}`))
  }

  /** `present` says which players take part. The tally follows. */
  beginLock(puzzle: Puzzle, present: boolean[], pointsPerSecond: number): void {
    this.enter('lock')
    this.lock = Lock.open(puzzle, present, pointsPerSecond, this.emit)
  }

  endGame(): void {
    this.state.over = true
    this.emit({ type: 'game-over' })
    this.#beginTally()
  }

  /** One tick of a stage of the mode's own. */
  protected abstract stepOwnStage(inputs: readonly Input[]): void
  protected abstract onCue(cue: Mode['cue']): void
  protected abstract payForLock(player: number, points: number): void
  /** Which players can still earn the tally's bonus. */
  protected abstract whoIsAlive(): boolean[]
  protected abstract showTally(kills: TallyResult<Mode['robot']>): Mode['tally']
  /** The page of a tally that is counting. */
  protected abstract counterOf(tally: Mode['tally']): Counter
  /** Pays what has been earned, as a player quits. */
  protected abstract settleUp(): void

  protected afterStep(): void {}

  protected takeEvents(): (Mode['event'] | SharedEvent)[] {
    const events = this.#events
    this.#events = []
    return events
  }

  protected saveShell(): ShellSnapshot<Mode> {
    return {
      state: copy(this.state),
      kills: this.kills.snapshot(),
      cues: this.cues.snapshot(),
      wardenClock: this.wardenClock.snapshot(),
      lock: this.lock?.snapshot() ?? null,
      events: copy(this.#events),
    }
  }

  protected restoreShell({ state, kills, cues, wardenClock, lock, events }: ShellSnapshot<Mode>): void {
    this.state = copy(state)
    this.kills.restore(kills)
    this.cues.restore(cues)
    this.wardenClock.restore(wardenClock)
    this.lock = lock && Lock.from(lock, this.emit)
    this.#events = copy(events)
  }

  #stepStage(inputs: readonly Input[]): void {
    if (!this.state.over && inputs.some((input) => input.quit)) {
      this.settleUp()
      this.endGame()
    } else if (this.lock) this.#stepLock(this.lock, inputs)
    else if (this.tally) this.#stepTally(this.counterOf(this.tally), inputs)
    else this.stepOwnStage(inputs)
  }

  #stepLock(lock: Lock, inputs: readonly Input[]): void {
    const verdict = !lock.state.verdict && lock.step(inputs, this.state.previousInputs)
    if (!verdict) return
    if (verdict.type === 'cracked') this.payForLock(verdict.player, verdict.points)
    this.state.wardenEarly = verdict.type !== 'cracked'
    this.cues.after(this.verdictMs, 'end-lock')
  }

  #beginTally(): void {
    const alive = this.whoIsAlive()
    this.enter('tally')
    this.tally = this.showTally(this.kills.result({ alive, gameOver: this.state.over }))
  }

  /** A fresh press of fire skips to the totals. */
  #stepTally(counter: Counter, inputs: readonly Input[]): void {
    const { previousInputs } = this.state
    if (inputs.some((input, player) => input.fire && !INPUTS[previousInputs[player]].fire)) counter.skip()
    else counter.update(TICK_MS)
  }
}
