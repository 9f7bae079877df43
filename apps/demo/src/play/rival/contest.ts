import { type AnyRun, HEIST_RULES, TICKS_PER_SECOND } from '@retro/rules'
import { dailyRivals, isSoloHeistGame, type Rankings, raceRoute } from '../../online/index.js'
import type { Rival } from '../../shell/rivalry.js'
import type { Outcome } from '../outcome.js'
import { Race } from './race.js'

/** After so much of a run, a rival who arrives from the board does not take the place of another. */
const SWAP_TICKS = 5 * TICKS_PER_SECOND

/** Decides whom a run races, if anyone. */
export class Contest {
  race: Race | undefined
  readonly #run: AnyRun

  /** `chosen` is the rival whom the player asked for. With `rankings`, a run of today's heist finds its own. */
  constructor(
    run: AnyRun,
    readonly chosen?: Rival,
    rankings?: Rankings,
  ) {
    this.#run = run
    this.#take(chosen)
    if (rankings) this.#findRival(rankings)
  }

  tick(): void {
    this.race?.tick()
    if (this.race?.isVoid) this.race = undefined
  }

  /** Adds the result. Until a chosen rival is beaten, playing again is racing them again. */
  judge(outcome: Outcome): Outcome {
    const rival = this.race?.result
    const isRematch = this.chosen && rival && rival.points <= 0
    return { ...outcome, rival, again: isRematch ? raceRoute(this.chosen) : outcome.again }
  }

  /** The run never waits for the board. */
  #findRival(rankings: Rankings): void {
    const { options, state } = this.#run
    if (this.race || options.seed !== rankings.daily.seed || !isSoloHeistGame(this.#run)) return
    const { now, later } = dailyRivals(rankings)
    this.#take(now)
    void later?.then((rival) => {
      if (!state.over && (!this.race || state.tick < SWAP_TICKS)) this.#take(rival)
    })
  }

  #take(rival: Rival | undefined): void {
    const run = this.#run
    if (rival && run.rules === HEIST_RULES) this.race = Race.against(rival, run) ?? this.race
  }
}
