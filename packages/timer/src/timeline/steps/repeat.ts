import { checkInteger, fail, toMicros } from '@retro/core'
import type { Cue, Player } from '../agenda.js'
import { Pace } from '../course.js'
import type { Motion } from '../motion.js'
import { type Build, type Next, Plan, type Run } from '../plan.js'
import type { Counter, Playback } from '../playback.js'
import type { Position } from '../position.js'
import type { Step } from '../step.js'
import { endOf, sequence } from './sequence.js'
import { Tween } from './tween.js'
import { wait } from './wait.js'

/**
 * Runs the steps in turn, `times` times, or for ever if a round takes some time. Each round starts from the first
 * round's values, but a property that only `by` moves goes on from the last round. A repeat of a single tween does not
 * take back a property that it has lost.
 */
export function repeat(times: number, ...steps: Step[]): Step {
  const round = sequence(...steps) as Plan
  if (times !== Infinity) checkInteger('times', times)
  else if (toMicros(round.duration) === 0) fail('an endless repeat', 'longer than 0 ms: add a wait', 0, true)
  if (times === 0) return wait(0)
  if (round instanceof Tween) return round.repeated(times)
  const build: Build = (playback, next) => new RepeatRun(times, round, playback, next)
  return new Plan(build, round.duration * times, round.seekable)
}

/** Only a put-back has this easing. */
const stayPut = (): number => 0

/** A relative motion goes on from where it got to, and an inner repeat's put-back moves nothing of its own. */
const needsPuttingBack = ({ course, isRelative }: Motion): boolean => !isRelative && course.ease !== stayPut

/** A yoyo of no length: it sets properties to the values that it has read. */
function putBack(motions: Motion[]): Plan {
  const goals = motions.filter(needsPuttingBack).map(({ target, key }) => ({ target, key, to: 0 }))
  return new Tween(goals, new Pace(stayPut, true, 0))
}

class RepeatRun implements Run, Player {
  readonly #roundsEnded: Counter
  readonly #round: Run
  /** Puts the properties back, and then plays the round. */
  readonly #laterRound: Run
  readonly #putBacks: Motion[]
  readonly #firstRound: Cue

  constructor(
    readonly times: number,
    readonly roundPlan: Plan,
    readonly playback: Playback,
    readonly next: Next,
  ) {
    const { motions } = playback
    this.#roundsEnded = playback.addCounter()
    const firstOfRound = motions.length
    this.#round = roundPlan.build(playback, { begin: () => this.#endRound() })
    const firstPutBack = motions.length
    this.#laterRound = putBack(motions.slice(firstOfRound)).build(playback, this.#round)
    this.#putBacks = motions.slice(firstPutBack)
    this.#firstRound = playback.agenda.add(this)
  }

  outline(): string {
    return `repeat(${this.times},${this.#round.outline()})`
  }

  begin(): void {
    this.playback.cue(this.#firstRound)
  }

  play(): void {
    // It only notes the values to go back to. Setting them would stop any other tween that is moving them.
    for (const motion of this.#putBacks) motion.readStart(toMicros(this.playback.now))
    this.#roundsEnded.count = 0
    this.#round.begin()
  }

  isUnderWay(position: Position, start: number): boolean {
    const { times, roundPlan } = this
    const count = position.countOf(this.#roundsEnded, times === Infinity ? 0 : times)
    const roundsSoFar = { duration: count && roundPlan.duration * count, seekable: roundPlan.seekable }
    const roundStart = times === Infinity ? Infinity : endOf(roundsSoFar, start)
    const isInRound = position.oneOf(
      this.#round.isUnderWay(position, roundStart),
      this.#laterRound.isUnderWay(position, roundStart),
    )
    position.require(!isInRound || count < times)
    return position.oneOf(isInRound, position.isDue(this.#firstRound, start))
  }

  #endRound(): void {
    const { times } = this
    const isLast = times === Infinity ? this.playback.isSkipping : ++this.#roundsEnded.count >= times
    if (isLast) this.next.begin()
    else this.#laterRound.begin()
  }
}
