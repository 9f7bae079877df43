import { SEEDED, times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Stopwatch, TimeGroup, Timeline, wait } from '../src/index.js'

test('nested groups multiply their speeds, however time is cut, and one pause stops all within', () => {
  fc.assert(
    fc.property(fc.array(times(0, 900)), (dts) => {
      const outer = Object.assign(new TimeGroup(), { timeScale: 4 })
      const inner = outer.add(Object.assign(new TimeGroup(), { timeScale: 0.5 }))
      const [watch, outerWatch] = [inner.add(new Stopwatch()), outer.add(new Stopwatch())]
      for (const dt of [-0.4, ...dts]) outer.update(dt)
      inner.pause()
      outer.update(1)
      const micros = dts.reduce((sum, dt) => sum + Math.round(dt * 1000), 0)
      expect([watch.elapsed, outerWatch.elapsed]).toEqual([(micros * 2) / 1000, (micros * 4 + 4000) / 1000])
    }),
    SEEDED,
  )
})

test('a finished Timeline leaves, unless its onDone has started it again', () => {
  const group = new TimeGroup()
  const once = group.add(new Timeline({ steps: [wait(100)] }))
  const again = group.add(new Timeline({ steps: [wait(100)], onDone: () => again.seek(0) }))
  group.update(99)
  expect(group.size).toBe(2)
  group.update(31)
  expect([group.size, group.has(once), again.elapsed]).toEqual([1, false, 30])
})

test('updates once, in order, each that was a member at the start and has not left since', () => {
  const change = fc.tuple(fc.constantFrom('add', 'add', 'remove', 'remove', 'clear'), fc.nat(7))
  const frames = fc.array(fc.tuple(fc.array(change), fc.array(change)), { size: 'medium' })
  fc.assert(
    fc.property(frames, (frames) => {
      const group = new TimeGroup()
      const model = new Set()
      let waiting = []
      let during = []
      const members = Array.from({ length: 8 }, (_, id) => ({
        update() {
          expect(waiting.shift()).toBe(id)
          for (const each of during.splice(0, 2)) perform(each)
        },
      }))
      function perform([name, id]) {
        group[name](members[id])
        model[name === 'remove' ? 'delete' : name](id)
        waiting = waiting.filter((each) => model.has(each))
      }
      for (const [before, within] of frames) {
        before.forEach(perform)
        waiting = [...model]
        during = [...within]
        group.update(1)
        expect([waiting, group.size]).toEqual([[], model.size])
      }
    }),
    SEEDED,
  )
})

test('refuses what has no update, and a circle', () => {
  const outer = new TimeGroup()
  const inner = outer.add(new TimeGroup()).add(new TimeGroup())
  expect(() => outer.add({})).toThrow('member.update must be a function')
  for (const group of [outer, inner]) expect(() => group.add(outer)).toThrow(/^member must be neither/)
  expect(() => outer.update(Number.NaN)).toThrow(/^dt must be/)
  expect([outer.size, inner.size]).toEqual([1, 0])
})
