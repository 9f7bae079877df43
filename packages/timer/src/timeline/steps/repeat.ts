import { checkInteger, fail, toMicros } from '@retro/core'
import type { Motion } from '../motion.js'
import { type Next, Plan, type Run } from '../plan.js'
import type { Playback } from '../playback.js'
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
  return round instanceof Tween ? round.repeated(times) : new Repeat(times, round)
}

/** The easing of a put-back. It marks one, so that a repeat round another does not put it back in turn. */
const stayPut = (): number => 0

/** A yoyo of no length: it sets properties to the values that it has read. */
function putBack(motions: Motion[]): Plan {
  const goals = motions
    .filter(({ course, isRelative }) => course.ease !== stayPut && !isRelative)
    .map(({ target, key }) => ({ target, key, to: 0 }))
  return new Tween(goals, { ease: stayPut, yoyo: true, roundMs: 0, rounds: 1 })
}

class Repeat extends Plan {
  constructor(
    readonly times: number,
    readonly round: Plan,
  ) {
    super(round.duration * times, round.seekable)
  }

  build(playback: Playback, next: Next): Run {
    const { times } = this
    const { motions } = playback
    const roundsEnded = playback.addCounter()
    const endRound = (): void => {
      const isLast = times === Infinity ? playback.isSkipping : ++roundsEnded.count >= times
      if (isLast) next.begin()
      else laterRound.begin()
    }

    const firstOfRound = motions.length
    const round = this.round.build(playback, { begin: endRound })
    const firstPutBack = motions.length
    const laterRound = putBack(motions.slice(firstOfRound)).build(playback, round)
    const putBacks = motions.slice(firstPutBack)
    // It only notes the values to go back to. Setting them would stop any other tween that is moving them.
    const beginFirstRound = (): void => {
      for (const motion of putBacks) motion.readStart(toMicros(playback.now))
      roundsEnded.count = 0
      round.begin()
    }
    const firstRound = playback.agenda.add({ play: beginFirstRound })

    return {
      outline: () => `repeat(${times},${round.outline()})`,
      begin: () => playback.cue(firstRound),
      isUnderWay: (position, start) => {
        const count = position.countOf(roundsEnded, times === Infinity ? 0 : times)
        const { duration, seekable } = this.round
        const roundStart =
          times === Infinity ? times : endOf({ duration: count && duration * count, seekable }, start)
        const isInRound = position.oneOf(
          round.isUnderWay(position, roundStart),
          laterRound.isUnderWay(position, roundStart),
        )
        position.require(!isInRound || count < times)
        return position.oneOf(isInRound, position.isDue(firstRound, start))
      },
    }
  }
}
