import { checkFunction, checkInteger, fail, toMicros } from '@retro/core'
import { Heap } from '../heap.js'
import { checkTime } from '../limits.js'
import { refuseGenerator } from '../refuse-generator.js'
import type { Easing } from './easings.js'
import type { Goal, Motion } from './motion.js'
import { type Build, inTurn, Plan, readSteps } from './plan.js'
import { ASLEEP } from './playback.js'
import type { Step } from './step.js'
import { Tween } from './tween.js'
import { Untils } from './untils.js'

/** Does nothing for `ms`. */
export function wait(ms: number): Step {
  return new Plan(checkTime('ms', ms), (playback, next) => {
    const end = playback.event(next)
    return () => playback.schedule(end, playback.value + ms)
  })
}

/** Runs `action`, and takes no time. */
export function call(action: () => void): Step {
  refuseGenerator('action', checkFunction('action', action))
  return new Plan(0, (playback, next) => {
    const event = playback.event(() => {
      next()
      playback.untils?.wake()
      return action
    })
    return () => playback.schedule(event)
  })
}

/** Waits until `condition` holds. It is asked when reached, at the start of each update, and after each call. */
export function until(condition: () => unknown): Step {
  checkFunction('condition', condition)
  const build: Build = (playback, next) => {
    const pass = playback.event(next)
    const event = playback.event(() => {
      if (playback.skipping) return next()
      untils.sleep(event)
      return ask
    })
    function ask(): void {
      // The condition may itself have moved the timeline on.
      if (!condition() || playback.dues[event] !== ASLEEP) return
      playback.cancel(event)
      playback.schedule(pass)
    }
    playback.untils ??= new Untils(playback)
    const { untils } = playback
    untils.add(event)
    return () => playback.schedule(event)
  }
  return new Plan(0, build, 0)
}

/** Runs the steps one after another. */
export function sequence(...steps: Step[]): Step {
  return steps.length > 1 ? inTurn(steps) : (readSteps(steps)[0] ?? wait(0))
}

/** Starts the steps at once, and ends with the last of them. */
export function together(...steps: Step[]): Step {
  const plans = readSteps(steps)
  if (plans.length < 2) return sequence(...plans)
  const build: Build = (playback, next) => {
    const { counts } = playback
    const running = counts.push(0) - 1
    const endOne = (): void => {
      if (--counts[running] === 0) next()
    }
    const begins = [...plans].reverse().map((plan) => plan.build(playback, endOne))
    // Of events due at one time, the last added is the first written.
    playback.makeQueue = () => new Heap(Float64Array.from(playback.dues, (_, event) => -event))
    return () => {
      counts[running] = begins.length
      for (const begin of begins) begin()
    }
  }
  const duration = plans.reduce((most, plan) => Math.max(most, plan.duration), 0)
  const seekable = plans.reduce((least, plan) => Math.min(least, plan.seekable), Infinity)
  return new Plan(duration, build, seekable)
}

/** Runs the steps in turn, `times` times or for ever. Each round starts from the first round's values. */
export function repeat(times: number, ...steps: Step[]): Step {
  const [round] = readSteps([sequence(...steps)])
  const isEndless = times === Infinity
  if (!isEndless) checkInteger('times', times)
  else if (toMicros(round.duration) === 0) fail('an endless repeat', 'longer than 0 ms: add a wait', 0, true)
  if (times === 0) return wait(0)
  if (round instanceof Tween) return new Tween(round.goals, round.duration * times)

  const build: Build = (playback, next) => {
    const { counts, motions } = playback
    const rounds = counts.push(0) - 1
    const motionsBefore = motions.length
    const beginSteps = round.build(playback, () => {
      if (isEndless ? playback.skipping : ++counts[rounds] >= times) next()
      else beginLaterRound()
    })
    const motionsAfter = motions.length
    const beginLaterRound = putBack(motions.slice(motionsBefore)).build(playback, beginSteps)
    const returns = motions.slice(motionsAfter)
    // It only notes the values to go back to. Setting them would stop any other tween that is moving them.
    const firstRound = playback.event(() => {
      for (const motion of returns) motion.readStart(toMicros(playback.value))
      counts[rounds] = 0
      beginSteps()
    })
    return () => playback.schedule(firstRound)
  }
  return new Plan(round.duration * times, build, round.seekable)
}

/** Marks the motions that `putBack` makes, so that a repeat round another does not double them. */
const stayPut: Easing = () => 0

/** A yoyo of no length: it sets the motions' properties to the start values that it has read. */
function putBack(motions: Motion[]): Plan {
  const goals = motions.flatMap(({ goal: [target, key, , ease] }): Goal[] =>
    ease === stayPut ? [] : [[target, key, 0, stayPut, true, 0]],
  )
  return new Tween(goals, 0)
}
