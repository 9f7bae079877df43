// The laws that every class with `update` obeys, for the tests of @retro/timer, @retro/lives and @retro/tally.
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'

// An hour of frames takes a fraction of a second, but far longer on a busy machine.
vi.setConfig({ testTimeout: 60_000 })

interface Restorable {
  snapshot(): unknown
  restore(snapshot: unknown): void
}

interface Timed extends Restorable {
  update(dt: number): void
}

type Call = [name: string, ...args: unknown[]]

interface Subject<Setup, Instance> {
  setups: fc.Arbitrary<Setup>
  /** Builds the object, with callbacks that call `emit`. */
  create(setup: Setup, emit: (...event: unknown[]) => void): Instance
  /** Made on it before the run and from its callbacks. None may begin a zero delay. */
  calls: fc.Arbitrary<Call>
  /** All that a user can read from it. */
  view(object: Instance): unknown
  /** What its subscribers are told about, if it has `subscribe`. */
  watched?(object: Instance): unknown
}

interface Scene<Setup> {
  setup: Setup
  before: Call[]
  reactions: (Call | null)[]
}

interface PlayOptions<Instance> {
  /** How many reactions were used up before the snapshot. */
  from?: number
  snapshot?: { now: unknown; start?: unknown }
  onEvent?(object: Instance, count: number): void
}

export const RATES = [24, 25, 30, 48, 50, 59.94, 60, 72, 75, 85, 90, 100, 120, 128, 144, 165, 200, 240, 360]
export const SEEDED = { seed: 1980, numRuns: 300 }

export const throughJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value))

/** Whole microseconds, in ms; half the time multiples of 50 ms, so that events often coincide. */
export const times = (min: number, max: number): fc.Arbitrary<number> =>
  fc.oneof(
    fc.integer({ min: min * 1000, max: max * 1000 }).map((micros) => micros / 1000),
    fc.integer({ min: Math.ceil(min / 50), max: Math.floor(max / 50) }).map((steps) => steps * 50),
  )

/** A call, as the method's name and then its arguments. `rewind` restores the state before the run. */
export const call = (name: string, ...args: fc.Arbitrary<unknown>[]): fc.Arbitrary<Call> =>
  fc.tuple(fc.constant(name), ...args)

/** Updates until `done()`, and returns the number of frames. */
export function framesUntil(object: Timed, hz: number, done: () => boolean): number {
  let frames = 0
  for (; !done(); frames++) {
    if (frames > 2e6) throw new Error('It never happened')
    object.update(1000 / hz)
  }
  return frames
}

/** Expects `attempt` to throw an error of the `type` and `message`, and to leave `object` as it was. */
export function expectRefusal(
  object: Restorable,
  attempt: () => unknown,
  type: ErrorConstructor,
  message: string | RegExp,
): void {
  const before = object.snapshot()
  expect(attempt).toThrow(type)
  expect(attempt).toThrow(message)
  expect(object.snapshot()).toEqual(before)
}

/** Every copy of `value` with one part, at any depth, replaced by `junk`. */
function* damaged(value: unknown, junk: unknown, skip?: string): Generator<unknown> {
  yield junk
  if (typeof value !== 'object' || value === null) return
  for (const [key, field] of Object.entries(value).filter(([name]) => name !== skip)) {
    for (const part of damaged(field, junk, skip)) {
      yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: part })
    }
  }
}

/** Damages each field of a good snapshot in turn, except any named `skip`. */
export function expectDamageRefused(object: Restorable, snapshot: object, skip?: string): void {
  for (const junk of [undefined, Number.NaN, Infinity, -Infinity, () => {}]) {
    for (const bad of damaged(snapshot, junk, skip)) {
      expectRefusal(object, () => object.restore(bad), Error, /^snapshot\S* must be .+, got /)
    }
  }
  expectRefusal(object, () => object.restore(null), TypeError, 'snapshot must be an object, got null')
  const later = { ...snapshot, version: 3 }
  expectRefusal(object, () => object.restore(later), RangeError, /^snapshot.version must be .+, got 3$/)
}

export function testTimeLaws<Setup, Instance extends Timed>({
  setups,
  create,
  calls,
  view,
  watched,
}: Subject<Setup, Instance>): void {
  function play(
    { setup, before, reactions }: Scene<Setup>,
    { from = 0, snapshot, onEvent }: PlayOptions<Instance> = {},
  ) {
    const log: unknown[][] = []
    let running = false
    let restoring = false
    const object: Instance = create(setup, (...event) => {
      if (restoring) throw new Error('restore ran a callback')
      if (!running) return
      const reaction = reactions[from + log.length]
      log.push([...event, view(object)])
      onEvent?.(object, log.length)
      if (reaction) perform(reaction)
    })
    const perform = ([name, ...args]: Call): void => {
      const member: unknown = Reflect.get(object, name)
      if (name === 'rewind') object.restore(start)
      else if (typeof member === 'function') member.apply(object, args)
      else Object.assign(object, { [name]: args[0] })
    }
    for (const each of before) if (each[0] !== 'rewind' && !snapshot) perform(each)
    const start = snapshot ? snapshot.start : object.snapshot()
    restoring = true
    if (snapshot) object.restore(throughJson(snapshot.now))
    restoring = false
    running = true
    const run = (dts: number[]) => {
      for (const dt of dts) object.update(dt)
      return { log, view: view(object) }
    }
    return { object, log, start, run, perform }
  }

  const scenario = (reaction: fc.Arbitrary<Call | null>): fc.Arbitrary<Scene<Setup>> =>
    fc.record({
      setup: setups,
      before: fc.array(calls, { maxLength: 8 }),
      reactions: fc.array(reaction, { maxLength: 20 }),
    })
  const busy = scenario(fc.option(calls, { freq: 2 }))
  const cuts = fc.array(times(0, 900), { minLength: 1, maxLength: 25, size: 'max' })

  test('one long update does the same as any cutting of it', () => {
    fc.assert(
      fc.property(busy, cuts, (scene, dts) => {
        const whole = play(scene).run([dts.reduce((micros, dt) => micros + Math.round(dt * 1000), 0) / 1000])
        expect(play(scene).run(dts)).toEqual(whole)
      }),
      SEEDED,
    )
  })

  test('every frame rate does the same', () => {
    const wholeRates = fc.constantFrom(...RATES.filter(Number.isInteger))
    fc.assert(
      fc.property(busy, wholeRates, fc.integer({ min: 1, max: 8 }), (scene, hz, seconds) => {
        expect(play(scene).run(Array(hz * seconds).fill(1000 / hz))).toEqual(
          play(scene).run([seconds * 1000]),
        )
      }),
      SEEDED,
    )
  })

  test('a snapshot taken between updates continues identically in a new object', () => {
    const anyDts = fc.array(fc.oneof(times(0, 900), fc.double({ min: 0, max: 900, noNaN: true })))
    fc.assert(
      fc.property(busy, anyDts, anyDts, (scene, first, second) => {
        const original = play(scene)
        const from = original.run(first).log.length
        const now = original.object.snapshot()
        const saved = JSON.stringify(now)
        const copy = play(scene, { from, snapshot: { now, start: original.start } })
        expect(view(copy.object)).toEqual(view(original.object))
        const { log, view: end } = original.run(second)
        expect(copy.run(second)).toEqual({ log: log.slice(from), view: end })
        expect(JSON.stringify(copy.object.snapshot())).toBe(JSON.stringify(original.object.snapshot()))
        expect(JSON.stringify(now)).toBe(saved)
      }),
      SEEDED,
    )
  })

  const quiet = scenario(fc.constant(null))

  test('a snapshot taken inside any callback goes on with the events after it', () => {
    fc.assert(
      fc.property(quiet, (scene) => {
        const snapshots: unknown[] = []
        const { log } = play(scene, { onEvent: (object) => snapshots.push(object.snapshot()) }).run([3000])
        for (const [index, now] of snapshots.slice(0, 12).entries()) {
          const expected = log.slice(index + 1)
          expect(play(scene, { snapshot: { now } }).run([3000]).log.slice(0, expected.length)).toEqual(
            expected,
          )
        }
      }),
      { ...SEEDED, numRuns: 60 },
    )
  })

  test('a callback that throws drops the rest of dt, and loses no event', () => {
    fc.assert(
      fc.property(quiet, fc.integer({ min: 1, max: 8 }), (scene, throwAt) => {
        const { log } = play(scene).run([5000])
        const interrupted = play(scene, {
          onEvent(_, count) {
            if (count === throwAt) throw new Error('from a callback')
          },
        })
        if (throwAt <= log.length) {
          expect(() => interrupted.run([5000])).toThrow('from a callback')
          expect(view(interrupted.object)).toEqual(log[throwAt - 1].at(-1))
        }
        expect(interrupted.run([5000]).log.slice(0, log.length)).toEqual(log)
      }),
      SEEDED,
    )
  })

  test('update is refused inside a callback, and the outer update goes on', () => {
    fc.assert(
      fc.property(quiet, (scene) => {
        const onEvent = (object: Instance): void =>
          expect(() => object.update(1)).toThrow('update must not be called from a callback')
        expect(play(scene, { onEvent }).run([1500])).toEqual(play(scene).run([1500]))
      }),
      { ...SEEDED, numRuns: 30 },
    )
  })

  test('a negative dt counts as 0', () => {
    fc.assert(
      fc.property(busy, times(0, 900), fc.constantFrom(-0.4, -1e300), (scene, dt, negative) => {
        expect(play(scene).run([negative, dt, negative, dt])).toEqual(play(scene).run([0, dt, 0, dt]))
      }),
      { ...SEEDED, numRuns: 30 },
    )
  })

  if (watched) {
    test('a listener hears of every change, once it is complete, and of nothing else', () => {
      const actions = fc.array(fc.oneof(calls, call('update', times(0, 900))), { maxLength: 30, size: 'max' })
      fc.assert(
        fc.property(quiet, actions, (scene, actions) => {
          const { object, perform } = play(scene)
          const subscribe = Reflect.get(object, 'subscribe') as (listener: () => void) => () => void
          expect(Reflect.get(object, 'subscribe')).toBe(subscribe)
          const read = (): string => JSON.stringify(watched(object))
          const heard: string[] = []
          const stop = subscribe(() => heard.push(read()))
          for (const action of actions) {
            const before = read()
            perform(action)
            expect(heard.splice(0)).toEqual(read() === before ? [] : [read()])
          }
          stop()
          for (const action of actions) perform(action)
          expect(heard).toEqual([])
        }),
        SEEDED,
      )
    })
  }

  test.each([
    [Number.NaN, RangeError, 'NaN'],
    [-Infinity, RangeError, '-Infinity'],
    [Infinity, RangeError, 'Infinity'],
    ['16', TypeError, '"16"'],
    [undefined, TypeError, 'undefined'],
    [null, TypeError, 'null'],
  ])('a dt of %s is refused, and later updates still work', (dt, type, shown) => {
    const [scene] = fc.sample(quiet, { ...SEEDED, numRuns: 1 })
    const { object, run } = play(scene)
    expectRefusal(object, () => object.update(dt as number), type, `dt must be a finite number, got ${shown}`)
    expect(run([2000])).toEqual(play(scene).run([2000]))
  })
}
