import { type HeistRun, type HeistState, playbackOf, type Recording, type RunPlayback } from '@retro/rules'

/** The most steps that a ghost takes in one tick to catch up: in a fight, and when the frame has little else to do. */
const STRIDE = { inFight: 8, atRest: 32 }

/** How a floor ended, its tally included. */
export interface Split {
  score: number
  ticks: number
}

/** Counts up through a run. A floor's arena is a leg of its own. */
const legOf = ({ wave, floor }: HeistState): number => wave * 2 + Number(floor.arena)
const ticksInStage = ({ tick, stageSince }: HeistState): number => tick - stageSince

/**
 * A recorded run that keeps pace with a player's, from the start of each floor. It waits at the vault for a player who
 * is slower. For a quicker one it hurries on unseen, during their lock and tally, so that no frame pays for a jump.
 */
export class Ghost {
  /** By floor, for those that it has cleared so far. */
  readonly splits = new Map<number, Split>()
  readonly #playback: RunPlayback

  /** Throws a `ReplayError` if this game cannot play the recording. */
  constructor(recording: Recording) {
    this.#playback = playbackOf(recording)
  }

  get state(): HeistState {
    return (this.#playback.game.run as HeistRun).state
  }

  get hasEnded(): boolean {
    return this.#playback.done
  }

  isBehind(player: HeistState): boolean {
    const { state } = this
    if (this.hasEnded) return false
    if (legOf(state) !== legOf(player)) return legOf(state) < legOf(player)
    if (player.stage !== 'floor') return true
    return state.stage === 'floor' && ticksInStage(state) < ticksInStage(player)
  }

  /** Whether the two are in the same fight, at the same moment of it. */
  isBeside(player: HeistState): boolean {
    const { state } = this
    return (
      !this.hasEnded && state.stage === 'floor' && legOf(state) === legOf(player) && !this.isBehind(player)
    )
  }

  /** Call it once a tick. */
  follow(player: HeistState): void {
    const stride = player.stage === 'floor' ? STRIDE.inFight : STRIDE.atRest
    for (let step = 0; step < stride && this.isBehind(player); step++) {
      this.#playback.step()
      const { stage, wave, players, record } = this.state
      if (stage === 'upgrade') this.splits.set(wave, { score: players[0].score, ticks: record.ticks })
    }
  }
}
