import { times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import * as library from '../src/index.js'

const timer = { ...library }

export const KEYS = ['x', 'y', 'alpha', 'size']

/** Nested steps as data. Their tweens often fight over a value, and their events often coincide. */
export function scripts({ ms = times(0, 400), open = false, aims = false } = {}) {
  const number = fc.integer({ min: -99, max: 99 })
  const aim = fc.tuple(fc.constantFrom('by', 'by', 'rgb', 'angle'), fc.nat(99))
  const { step } = fc.letrec((tie) => {
    const list = fc.array(tie('step'), { maxLength: 3 })
    const tween = fc.record({
      kind: fc.constant('tween'),
      to: fc.dictionary(fc.constantFrom(...KEYS), aims ? fc.oneof(number, aim) : number, {
        minKeys: 1,
        maxKeys: 2,
      }),
      duration: ms,
      ease: fc.constantFrom('linear', 'easeOutQuad', 'easeInOutBack'),
      yoyo: fc.boolean(),
    })
    const leaves = [
      fc.record({ kind: fc.constant('wait'), ms }),
      fc.record({ kind: fc.constant('call'), id: fc.nat(99) }),
      tween,
      tween,
    ]
    const group = (kind, more) => fc.record({ kind: fc.constant(kind), steps: list, ...more })
    const groups = [
      group('sequence'),
      group('together'),
      group('together'),
      group('repeat', { times: fc.nat(3) }),
    ]
    if (open) {
      leaves.push(fc.record({ kind: fc.constant('until'), after: ms }))
      groups.push(group('endless'), fc.record({ kind: fc.constant('pulse'), tween }))
    }
    return { step: fc.oneof({ maxDepth: 3 }, fc.oneof(...leaves), fc.oneof(...groups)) }
  })
  return fc.array(step, { minLength: 1, maxLength: 4 })
}

export const newTarget = () => ({ x: 1, y: 2, alpha: 3, size: 4 })

const readAim = (to) => (Array.isArray(to) ? timer[to[0]](to[1]) : to)
const readTo = (to) => Object.fromEntries(Object.entries(to).map(([key, each]) => [key, readAim(each)]))

/** `onCall` gets each call's id, and `isOpen` answers for the untils. */
export function build(script, target, onCall, isOpen = (_after) => true) {
  const make = (step) =>
    ({
      wait: () => timer.wait(step.ms),
      call: () => timer.call(() => onCall(step.id)),
      until: () => timer.until(() => isOpen(step.after)),
      tween: () =>
        timer.tween(target, readTo(step.to), {
          duration: step.duration,
          yoyo: step.yoyo,
          ease: timer[step.ease],
        }),
      sequence: () => timer.sequence(...step.steps.map(make)),
      together: () => timer.together(...step.steps.map(make)),
      repeat: () => timer.repeat(step.times, ...step.steps.map(make)),
      endless: () => timer.repeat(Infinity, ...step.steps.map(make), timer.wait(350)),
      pulse: () => timer.repeat(Infinity, make({ ...step.tween, duration: step.tween.duration + 50 })),
    })[step.kind]()
  return script.map(make)
}
