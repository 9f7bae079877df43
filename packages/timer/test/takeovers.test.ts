import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { SEEDED, throughJson, times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { animate, by, stopTweens, TimeGroup, Timeline, tween, wait } from '../src/index.js'
import { build, newTarget, scripts } from './random-steps.js'

const FLASH = { duration: 100, yoyo: true }

test('a menu that is closed as it opens stays closed, and only the newer onDone runs', () => {
  const [menu, group, log] = [{ x: -200 }, new TimeGroup(), []]
  group.add(animate(menu, { x: 0 }, { duration: 400, onDone: () => log.push('open') }))
  group.update(100)
  group.add(animate(menu, { x: -200 }, { duration: 150, onDone: () => log.push('closed') }))
  group.update(75)
  expect([menu.x, group.size]).toEqual([-175, 1])
  group.update(1000)
  expect([menu.x, log, group.size]).toEqual([-200, ['closed'], 0])
})

test('of two animates made in one frame the later wins, whichever is updated first', () => {
  const menu = { x: 0 }
  const [first, second] = [10, 20].map((x) => animate(menu, { x }, { duration: 100 }))
  expect([first.done, second.done]).toEqual([true, false])
  for (const each of [second, first]) each.update(100)
  expect(menu.x).toBe(20)
})

test('a timeline that loses a property plays on, and so does an animate that keeps one', () => {
  const ship = { x: 0, y: 0, alpha: 0 }
  const [group, onDone] = [new TimeGroup(), vi.fn()]
  group.add(new Timeline({ steps: [tween(ship, { alpha: 1 }, { duration: 100 })], onDone }))
  group.add(animate(ship, { x: 100, y: 100 }, { duration: 100, onDone }))
  group.update(50)
  group.add(animate(ship, { x: 0, alpha: 0 }, { duration: 10 }))
  group.update(50)
  expect([ship, onDone.mock.calls.length]).toEqual([{ x: 0, y: 100, alpha: 0 }, 2])
})

test('a delay passes once, and takes nothing over until it has', () => {
  const ship = { x: 0 }
  const group = new TimeGroup()
  group.add(animate(ship, { x: 100 }, { duration: 100 }))
  const later = group.add(animate(ship, { x: by(10) }, { duration: 100, delay: 200, times: 3 }))
  const xs = [100, 150, 250].map((dt) => [group.update(dt), ship.x][1])
  expect([xs, later.duration]).toEqual([[100, 105, 130], 500])
})

test('flashes that overlap in any way, at any frame rate, never jump and leave the sprite as it was', () => {
  const flashes = fc.array(fc.record({ after: times(0, 250), isAnimate: fc.boolean() }), { minLength: 1 })
  fc.assert(
    fc.property(flashes, fc.constantFrom(7, 1000 / 60, 33), (list, frame) => {
      const [sprite, group] = [{ alpha: 0.9 }, new TimeGroup()]
      for (const { after, isAnimate } of list) {
        for (let left = after; left > 0; left -= frame) group.update(Math.min(frame, left))
        const before = sprite.alpha
        const steps = [tween(sprite, { alpha: 0 }, FLASH)]
        group.add(isAnimate ? animate(sprite, { alpha: 0 }, FLASH) : new Timeline({ steps })).update(0)
        expect(sprite.alpha).toBe(before)
      }
      group.update(200)
      expect([sprite.alpha, group.size]).toEqual([0.9, 0])
    }),
    SEEDED,
  )
})

test('however time is cut, each property ends where its newest animate takes it', () => {
  const move = fc.record({
    after: times(0, 200),
    key: fc.constantFrom('x', 'y'),
    to: fc.integer(),
    duration: times(0, 400),
  })
  fc.assert(
    fc.property(fc.array(move), fc.integer({ min: 1, max: 5 }), (moves, cuts) => {
      const [ship, expected, group] = [{ x: 0, y: 0 }, { x: 0, y: 0 }, new TimeGroup()]
      for (const { after, key, to, duration } of moves) {
        for (let cut = 0; cut < cuts; cut++) group.update(after / cuts)
        group.add(animate(ship, { [key]: to }, { duration }))
        expected[key] = to
      }
      group.update(400)
      expect([ship, group.size]).toEqual([expected, 0])
    }),
    SEEDED,
  )
})

test('timelines that fight over a target continue exactly, restored in either order', () => {
  const cast = fc.array(scripts({ aims: true }), { minLength: 2, maxLength: 3 })
  const dts = fc.array(times(0, 300), { maxLength: 6 })
  function stage(list) {
    const [target, log] = [newTarget(), []]
    const onDone = () => log.push('done')
    const timelines = [
      animate(target, { x: 50, y: by(5) }, { duration: 300, yoyo: true, onDone }),
      ...list.map((script) => new Timeline({ steps: build(script, target, (id) => log.push(id)), onDone })),
      animate(target, { x: -50 }, { duration: 300, yoyo: true, delay: 100, onDone }),
    ]
    const play = (frames) =>
      frames.map((dt) => {
        for (const timeline of timelines) timeline.update(dt)
        return [{ ...target }, log.splice(0), timelines.map(({ done }) => done)]
      })
    return { target, timelines, play }
  }
  fc.assert(
    fc.property(cast, dts, dts, dts, fc.boolean(), (list, before, other, after, isReversed) => {
      const [original, copy] = [stage(list), stage(list)]
      original.play(before)
      copy.play(other)
      Object.assign(copy.target, original.target)
      const order = [...original.timelines.keys()]
      for (const index of isReversed ? order.reverse() : order) {
        copy.timelines[index].restore(throughJson(original.timelines[index].snapshot()))
      }
      expect(copy.play(after)).toEqual(original.play(after))
    }),
    SEEDED,
  )
})

test('a timeline that plays backwards takes its property back', () => {
  const menu = { x: 0 }
  const open = new Timeline({ steps: [tween(menu, { x: 100 }, { duration: 100 })] })
  open.update(100)
  const shake = animate(menu, { x: by(5) }, FLASH)
  open.timeScale = -1
  for (const each of [open, shake]) each.update(30)
  expect([menu.x, shake.done]).toEqual([70, true])
})

test('after stopTweens, no timeline made so far touches the target, and each goes on to its end', () => {
  fc.assert(
    fc.property(scripts({ aims: true }), times(0, 1000), times(0, 2000), (script, before, ms) => {
      const { proxy, revoke } = Proxy.revocable(newTarget(), {})
      const onDone = vi.fn()
      const timeline = new Timeline({ steps: [wait(1), ...build(script, proxy, () => {})], onDone })
      const saved = timeline.snapshot()
      timeline.update(before)
      stopTweens(proxy)
      revoke()
      timeline.update(1e6)
      expect(onDone).toHaveBeenCalledOnce()
      timeline.restore(throughJson(timeline.snapshot()))
      timeline.seek(ms)
      timeline.restore(saved)
      timeline.skip()
      expect(timeline.elapsed).toBe(timeline.duration)
    }),
    SEEDED,
  )
})

test('stopTweens ends an animate at once, even in its delay, and a later one works', () => {
  const [sprite, onDone] = [{ x: 0 }, vi.fn()]
  const animates = [0, 50].map((delay) => animate(sprite, { x: 100 }, { duration: 100, delay, onDone }))
  for (const each of animates) each.update(10)
  stopTweens(sprite)
  expect(animates.map(({ done }) => done)).toEqual([true, true])
  for (const each of animates) each.update(500)
  for (const each of animates) each.skip()
  expect([sprite.x, onDone.mock.calls]).toEqual([10, []])
  animate(sprite, { x: 20 }, { duration: 100 }).update(50)
  expect(sprite.x).toBe(15)
})

test('nothing keeps a target that the game has dropped, or an animate that is over', async () => {
  setFlagsFromString('--expose-gc')
  const [group, lasting] = [new TimeGroup(), { x: 0 }]
  const dropped = (() => {
    const [finished, abandoned, onDone] = [{ x: 0 }, { x: 0 }, () => {}]
    animate(abandoned, { x: 1 }, { duration: 100 })
    group.add(animate(finished, { x: 1 }, { duration: 10 }))
    group.add(animate(lasting, { x: 1 }, { duration: 10, onDone }))
    return [finished, abandoned, onDone].map((each) => new WeakRef(each))
  })()
  group.update(10)
  await setImmediate()
  runInNewContext('gc')()
  expect([dropped.map((each) => each.deref()), lasting.x, group.size]).toEqual([
    Array(3).fill(undefined),
    1,
    0,
  ])
})

test.each([
  [{ onComplete() {} }, /^each option must be one of .*onDone, got "onComplete"/],
  [{ delay: -1 }, /^delay must be/],
  [{ times: 1.5 }, /^times must be/],
  [{ onDone: 1 }, /^onDone must be/],
])('animate refuses %o, and takes nothing over', (options, message) => {
  const ship = { x: 0 }
  const running = animate(ship, { x: 1 }, { duration: 1 })
  expect(() => animate(ship, { x: 2 }, { duration: 1, ...options })).toThrow(message)
  expect(running.done).toBe(false)
})
