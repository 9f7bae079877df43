import { call, SEEDED, testTimeLaws, throughJson, times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import * as library from '../src/index.js'
import released from './fixtures/timelines-v1.json'
import { build, newTarget, scripts } from './random-steps.js'

const timer = { ...library }

const { Timeline } = timer

/** A timeline that saves its target with itself, as a game does. */
class Scene extends Timeline {
  constructor(script, emit) {
    const target = newTarget()
    // `gate` changes only in calls, so an until passes at one moment however time is cut.
    const onCall = (id) => {
      target.gate = id * 4
      emit(id)
    }
    const steps = build(script, target, onCall, (after) => target.gate >= after)
    super({ steps: [timer.wait(20), ...steps], onDone: () => emit('done') })
    this.target = Object.assign(target, { gate: 100 })
  }
  snapshot() {
    return { timeline: super.snapshot(), target: { ...this.target } }
  }
  restore({ timeline, target }) {
    Object.assign(this.target, target)
    super.restore(timeline)
  }
}

const readings = ({ elapsed, done, timeScale, paused }) => ({ elapsed, done, timeScale, paused })

describe('random nested steps', () => {
  testTimeLaws({
    setups: scripts({ open: true, aims: true }),
    create: (script, emit) => new Scene(script, emit),
    calls: fc.oneof(
      call('pause'),
      call('resume'),
      call('timeScale', fc.constantFrom(0.5, 1, 2)),
      call('seek', times(0, 19)),
      call('rewind'),
    ),
    view: (scene) => ({ ...readings(scene), ...scene.target }),
    watched: readings,
  })
})

function start(script, isOpen) {
  const target = newTarget()
  const log = []
  const note = (id) => log.push({ id, at: timeline.elapsed, ...target })
  const timeline = new Timeline({ steps: build(script, target, note, isOpen), onDone: () => note('done') })
  return { timeline, target, log, view: () => ({ ...readings(timeline), ...target }) }
}

const RUNS = { ...SEEDED, numRuns: 500 }

test('seek, after any playing and seeking, leaves all as playing would, and runs nothing', () => {
  fc.assert(
    fc.property(
      scripts({ aims: true }),
      times(0, 3000),
      times(0, 3000),
      times(1, 3000),
      (script, before, first, ms) => {
        const played = start(script)
        played.timeline.update(ms)
        const sought = start(script)
        sought.timeline.update(before)
        sought.log.length = played.log.length = 0
        sought.timeline.seek(first)
        sought.timeline.seek(ms)
        expect([sought.view(), sought.log]).toEqual([played.view(), []])
        for (const { timeline } of [played, sought]) timeline.update(1000)
        expect([sought.view(), sought.log]).toEqual([played.view(), played.log])
      },
    ),
    RUNS,
  )
})

test('seek works the same in a timeline that was restored over a later one', () => {
  fc.assert(
    fc.property(
      scripts({ aims: true }),
      times(0, 1500),
      times(0, 3000),
      times(0, 1500),
      (script, savedAt, other, ms) => {
        const [original, copy] = [start(script), start(script)]
        original.timeline.update(savedAt)
        copy.timeline.update(other)
        Object.assign(copy.target, original.target)
        copy.timeline.restore(throughJson(original.timeline.snapshot()))
        for (const { timeline } of [original, copy]) timeline.seek(ms)
        expect(copy.view()).toEqual(original.view())
      },
    ),
    RUNS,
  )
})

test('skip, from anywhere, runs the calls that playing would, with the same values', () => {
  fc.assert(
    fc.property(scripts({ aims: true }), times(0, 2000), (script, before) => {
      const [played, skipped] = [start(script), start(script)]
      played.timeline.update(1e6)
      skipped.timeline.update(before)
      skipped.timeline.skip()
      skipped.timeline.skip()
      expect([skipped.view(), skipped.log]).toEqual([played.view(), played.log])
      expect(played.timeline.elapsed).toBe(played.timeline.duration)
    }),
    RUNS,
  )
})

test('skip ends any timeline, through untils and endless repeats, and onDone runs once', () => {
  fc.assert(
    fc.property(scripts({ open: true }), times(0, 2000), (script, before) => {
      const { timeline, log, view } = start(script, () => false)
      timeline.update(before)
      timeline.skip()
      const end = view()
      timeline.update(1000)
      expect([end.done, view(), log.findIndex(({ id }) => id === 'done')]).toEqual([
        true,
        end,
        log.length - 1,
      ])
      expect(end.elapsed).toBeLessThan(1e6)
    }),
    RUNS,
  )
})

describe('random nested steps that are turned round', () => {
  testTimeLaws({
    setups: scripts({ aims: true }),
    create: (script, emit) => new Scene(script, emit),
    calls: fc.oneof(call('pause'), call('resume'), call('timeScale', fc.constantFrom(-1, -0.5, 1, 2))),
    view: (scene) => ({ ...readings(scene), ...scene.target }),
    watched: readings,
  })
})

test('playing backwards shows what playing forwards did, and runs nothing', () => {
  fc.assert(
    fc.property(scripts({ aims: true }), times(1, 2000), times(0, 2000), (script, ms, more) => {
      const [forwards, back] = [start(script), start(script)]
      forwards.timeline.update(ms)
      back.timeline.update(ms + more)
      back.log.length = 0
      back.timeline.timeScale = -1
      back.timeline.update(back.timeline.elapsed - forwards.timeline.elapsed)
      expect([back.target, back.log]).toEqual([forwards.target, []])
    }),
    RUNS,
  )
})

test('a snapshot with any number changed is refused, or plays to its end once', () => {
  const junk = fc.oneof(
    fc.constantFrom(-2, -1, 0, 0.5, 1, 2, 3, 4e12, 4.5e12, 4e15, 1e300, -1e300),
    times(0, 900),
  )
  let refused = 0
  fc.assert(
    fc.property(scripts({ aims: true }), times(0, 1500), fc.nat(), junk, (script, savedAt, place, value) => {
      const [original, copy] = [start(script), start(script)]
      original.timeline.update(savedAt)
      const snapshot = original.timeline.snapshot()
      snapshot.position[place % snapshot.position.length] = value
      const before = copy.timeline.snapshot()
      try {
        copy.timeline.restore(snapshot)
      } catch ({ message }) {
        refused++
        expect([message.split(' ')[0], copy.timeline.snapshot()]).toEqual(['snapshot.position', before])
        return
      }
      const wasDone = copy.timeline.done
      copy.timeline.update(1e6)
      expect(Object.values(copy.target).every(Number.isFinite)).toBe(true)
      expect(copy.log.filter(({ id }) => id === 'done')).toHaveLength(wasDone ? 0 : 1)
      expect(copy.timeline.elapsed).toBe(copy.timeline.duration)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
  expect(refused).toBeGreaterThan(1000)
})

test('snapshots of version 1 go on as they did', () => {
  for (const { script, snapshot, target, later } of released) {
    const copy = start(script, (after) => after < 200)
    Object.assign(copy.target, target)
    copy.timeline.restore(snapshot)
    copy.timeline.update(777)
    expect({ view: copy.view(), log: copy.log }).toEqual(later)
  }
})

/** The rules, put plainly: lay every step out in time, and go through them in order. */
function model(script, ms) {
  const events = []
  let written = 0
  const keysOf = (step) =>
    step.kind === 'repeat' && !step.times ? [] : (step.steps?.flatMap(keysOf) ?? Object.keys(step.to ?? {}))
  const loneTween = (step) => {
    if (step.kind === 'tween') return { ...step, rounds: 1 }
    const inner = step.steps?.length === 1 && step.times !== 0 && loneTween(step.steps[0])
    return inner && { ...inner, rounds: inner.rounds * (step.times ?? 1) }
  }
  function prepare(step) {
    const tween = loneTween(step)
    if (tween) return { ...tween, from: {} }
    const to = Object.fromEntries(keysOf(step).map((key) => [key, 0]))
    const putBack =
      step.kind === 'repeat'
        ? [{ kind: 'tween', putsBack: true, to, duration: 0, yoyo: true, rounds: 1, from: {} }]
        : []
    return { ...step, steps: [...putBack, ...(step.steps ?? []).map(prepare)] }
  }
  function lay(step, at, onlyReads) {
    if (step.kind === 'wait') return at + step.ms
    if (step.kind === 'together') return Math.max(at, ...step.steps.map((each) => lay(each, at)))
    if (step.kind === 'call' || step.kind === 'tween') {
      const round = step.kind === 'call' ? 0 : step.duration * (step.yoyo ? 2 : 1)
      events.push({ step, at, onlyReads, round, end: at + round * (step.rounds ?? 1), order: written++ })
      return events.at(-1).end
    }
    let end = at
    for (let round = 0; round < (step.times ?? 1); round++)
      end = step.steps.reduce((time, each) => lay(each, time, each.putsBack && round === 0), end)
    return end
  }
  const length = lay({ steps: script.map(prepare) }, 0)
  const target = newTarget()
  const movers = {}
  const calls = []
  function write(now) {
    for (const [key, { step, at, round, end }] of Object.entries(movers)) {
      const t = now >= end ? 1 : ((now - at) % round) / round
      const share = now >= end ? +!step.yoyo : timer[step.ease](step.yoyo ? 2 * Math.min(t, 1 - t) : t)
      target[key] = step.from[key] + (step.to[key] - step.from[key]) * share
    }
  }
  for (const event of events.filter(({ at }) => at <= ms).sort((a, b) => a.at - b.at || a.order - b.order)) {
    write(event.at)
    if (event.step.kind === 'call') calls.push([event.step.id, event.at])
    for (const key of Object.keys(event.step.to ?? {})) {
      event.step.from[key] ??= target[key]
      if (!event.onlyReads) movers[key] = event
    }
  }
  write(ms)
  return { target, calls: ms >= length ? [...calls, ['done', length]] : calls }
}

test('playing does what a plain model does', () => {
  const ms = fc.nat(4).map((steps) => steps * 50)
  fc.assert(
    fc.property(scripts({ ms }), fc.nat(1200), (script, time) => {
      const { timeline, target, log } = start(script)
      timeline.update(time)
      const expected = model(script, time)
      expect(log.map(({ id, at }) => [id, at])).toEqual(expected.calls)
      for (const [key, value] of Object.entries(target)) expect(value).toBeCloseTo(expected.target[key], 8)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})
