import { ReplayError } from '@retro/replay'
import { type HeistPlayer, type HeistRun, TICKS_PER_SECOND } from '@retro/rules'
import type { Rival, RivalResult, Rivalry } from '../../shell/rivalry.js'
import { Ghost } from './ghost.js'

/** All that drawing a race needs. */
export interface RaceView extends Rivalry {
  /** The rival's thief, while it is in the player's fight. */
  thief?: HeistPlayer
  /** The tick of the rival's own run. */
  tick: number
  /** The floor is graded, and the lead is that at its end. */
  isSettled: boolean
}

/** A run against a rival's ghost. It only reads the run. */
export class Race {
  readonly #rival: Rival
  readonly #run: HeistRun
  readonly #ghost: Ghost
  #points = 0
  #seconds: number | null = null
  #settledFloor = 0

  private constructor(run: HeistRun, rival: Rival) {
    this.#run = run
    this.#rival = rival
    this.#ghost = new Ghost(rival.recording)
  }

  /** Nothing, if the rival's recording cannot be played. */
  static against(rival: Rival, run: HeistRun): Race | undefined {
    try {
      return new Race(run, rival)
    } catch (error) {
      if (error instanceof ReplayError) return undefined
      throw error
    }
  }

  /** The ghost has come to its end without the score that it claimed. */
  get isVoid(): boolean {
    return this.#ghost.hasEnded && this.#ghost.state.players[0].score !== this.result.score
  }

  get isGhostBehind(): boolean {
    return !this.#run.state.over && this.#ghost.isBehind(this.#run.state)
  }

  /** Against the rival's whole run. */
  get result(): RivalResult {
    const { name, recording } = this.#rival
    const [score] = recording.scores
    return { name, score, points: this.#run.scores[0] - score }
  }

  get standing(): Rivalry {
    const { result } = this
    const { over, wave } = this.#run.state
    return {
      ...result,
      points: over ? result.points : this.#points,
      seconds: this.#seconds,
      isOut: this.#ghost.hasEnded && !this.#ghost.splits.has(wave),
    }
  }

  view(showsThief: boolean): RaceView {
    const { state } = this.#run
    const ghost = this.#ghost
    return {
      ...this.standing,
      thief: showsThief && ghost.isBeside(state) ? ghost.state.players[0] : undefined,
      tick: ghost.state.tick,
      isSettled: this.#settledFloor === state.wave,
    }
  }

  /** From the vault to the grade the lead stands still, as the ghost is hurrying through its own bonuses. */
  tick(): void {
    const { state, tally, scores } = this.#run
    const ghost = this.#ghost
    if (state.over) return
    ghost.follow(state)
    const split = ghost.splits.get(state.wave)
    const isGraded = Boolean(tally?.sheet?.counter.grade) || state.stage === 'upgrade'
    const isLevel = state.stage === 'floor' ? !ghost.isBehind(state) : isGraded && (split || ghost.hasEnded)
    if (!isLevel) return
    this.#points = scores[0] - (split?.score ?? ghost.state.players[0].score)
    if (!isGraded) return
    this.#settledFloor = state.wave
    if (split) this.#seconds = Math.round((split.ticks - state.record.ticks) / TICKS_PER_SECOND)
  }
}
