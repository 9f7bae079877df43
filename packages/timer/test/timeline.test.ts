import { expectDamageRefused, expectRefusal, framesUntil, RATES } from '@retro/core/testing/time-laws'
import { describe, expect, test, vi } from 'vitest'
import {
  call,
  easeOutQuad,
  repeat,
  sequence,
  TimeGroup,
  Timeline,
  together,
  tween,
  until,
  wait,
} from '../src/index.js'
import stored from './fixtures/timeline-v1.json'
import storedV2 from './fixtures/timeline-v2.json'

const play = (...steps) => new Timeline({ steps })
const move = (target, x, duration, options = {}) => tween(target, { x }, { duration, ...options })

/** The target's x after each update. */
const trace = (timeline, target, ...dts) =>
  dts.map((dt) => {
    timeline.update(dt)
    return target.x
  })

describe('time', () => {
  test.each(RATES)('ten waits of 110 ms take 1,100 at %d Hz', (hz) => {
    const timeline = play(repeat(10, wait(110)))
    expect(framesUntil(timeline, hz, () => timeline.done)).toBe(Math.ceil((11 * hz) / 10))
    expect(timeline.elapsed).toBe(1100)
  })

  test('rounds that are no whole number of microseconds do not drift', () => {
    const tick = vi.fn()
    const timeline = play(repeat(Infinity, wait(1000 / 60), call(tick)))
    for (let frame = 1; frame <= 36_000; frame++) {
      timeline.update(1000 / 60)
      if (tick.mock.calls.length !== frame) throw new Error(`Out of step at frame ${frame}`)
    }
    expect(timeline.elapsed).toBe(600_000)
  })

  test('nothing runs at construction, and no steps are done at the first update', () => {
    const onDone = vi.fn()
    const timeline = new Timeline({ steps: [], onDone })
    expect([timeline.done, onDone.mock.calls.length]).toEqual([false, 0])
    timeline.update(0)
    expect([timeline.done, onDone.mock.calls.length]).toEqual([true, 1])
  })

  test('takes 100,000 steps in turn, and 20,000 at once', () => {
    const targets = Array.from({ length: 50_000 }, () => ({ x: 0 }))
    const steps = targets.map((target) => move(target, 1, 1))
    play(together(...steps.slice(0, 20_000))).update(1)
    new Timeline({ steps: [...steps, ...steps] }).update(100_000)
    expect(targets.every(({ x }) => x === 1)).toBe(true)
  })
})

describe('tweens', () => {
  test('starts from where the target is when the step begins, and ends exactly', () => {
    const ship = { x: 0 }
    const timeline = play(wait(100), move(ship, 0.3, 100, { ease: (t) => t * 0.9 }))
    timeline.update(50)
    ship.x = 100.1
    expect(trace(timeline, ship, 50, 100)).toEqual([100.1, 0.3])
  })

  test('a yoyo goes back the way it came, in twice its duration', () => {
    const sign = { x: 0 }
    const timeline = play(repeat(2, move(sign, 16, 200, { yoyo: true, ease: easeOutQuad })))
    expect(trace(timeline, sign, 50, 150, 150, 50, 50, 350)).toEqual([7, 16, 7, 0, 7, 0])
    expect(timeline.done).toBe(true)
  })

  test('a later tween takes the value over without a jump, and the earlier keeps its others', () => {
    const ship = { x: 0, y: 0 }
    const timeline = play(
      together(sequence(wait(50), move(ship, 0, 10)), tween(ship, { x: 100, y: 100 }, { duration: 100 })),
    )
    expect(trace(timeline, ship, 50, 5, 45)).toEqual([50, 25, 0])
    expect(ship.y).toBe(100)
  })

  test('each round starts from the first round’s values', () => {
    const ship = { x: 0 }
    const timeline = play(repeat(2, wait(100), move(ship, 10, 100), wait(100)))
    expect(trace(timeline, ship, 150, 100, 100, 100, 150)).toEqual([5, 10, 0, 5, 10])
  })

  test('leaves a value alone once it has ended', () => {
    const ship = { x: 0 }
    const timeline = play(
      move(ship, 10, 100),
      wait(100),
      call(() => {}),
    )
    timeline.update(100)
    ship.x = 77
    expect(trace(timeline, ship, 50, 50)).toEqual([77, 77])
  })

  test('moves accessors and the items of a typed array, and one step serves twice', () => {
    const colour = new Float32Array([0, 0])
    const seen = []
    const sound = {
      get volume() {
        return 1
      },
      set volume(value) {
        seen.push(value)
      },
    }
    const fade = tween(sound, { volume: 0 }, { duration: 100 })
    play(together(tween(colour, { 1: 1 }, { duration: 100 }), fade)).update(50)
    play(fade).update(25)
    expect([[...colour], seen]).toEqual([
      [0, 0.5],
      [0.5, 0.75],
    ])
  })
})

describe('until', () => {
  test('holds its own branch, and gives the whole of the next update to what follows', () => {
    const [ship, other] = [{ x: 0 }, { x: 0 }]
    let pressed = false
    const timeline = play(
      together(
        sequence(
          until(() => pressed),
          move(ship, 100, 100),
        ),
        move(other, 1000, 1000),
      ),
    )
    timeline.update(300)
    pressed = true
    timeline.update(40)
    expect([ship.x, other.x]).toEqual([40, 340])
  })

  test('passes at the moment of a call that makes it true', () => {
    const ship = { x: 0 }
    let open = false
    const opener = sequence(
      wait(30),
      call(() => {
        open = true
      }),
    )
    expect(
      trace(
        play(
          together(
            sequence(
              until(() => open),
              move(ship, 100, 100),
            ),
            opener,
          ),
        ),
        ship,
        50,
      ),
    ).toEqual([20])
  })

  test('20,000 can wait at once', () => {
    let open = false
    const timeline = play(together(...Array(20_000).fill(until(() => open))))
    timeline.update(1)
    open = true
    timeline.update(1)
    expect([timeline.done, timeline.elapsed]).toEqual([true, 1])
  })

  test('is asked again after it throws', () => {
    const condition = vi
      .fn(() => true)
      .mockImplementationOnce(() => {
        throw new Error('from the condition')
      })
    const timeline = play(until(condition))
    expect(() => timeline.update(1)).toThrow('from the condition')
    timeline.update(1)
    expect(timeline.done).toBe(true)
  })
})

describe('seek and skip', () => {
  test('seek goes as far as the first until, which it does not ask', () => {
    const condition = vi.fn()
    const timeline = play(together(wait(900), sequence(wait(500), until(condition))))
    timeline.seek(500)
    expect(condition).not.toHaveBeenCalled()
    expectRefusal(
      timeline,
      () => timeline.seek(501),
      RangeError,
      'ms must be a number from 0 to 500, got 501',
    )
  })

  test('seek(0) plays it all again, and from onDone it loops with no time lost', () => {
    const ship = { x: 0 }
    const first = vi.fn()
    const timeline = new Timeline({
      steps: [call(first), move(ship, 100, 100)],
      onDone: () => timeline.seek(0),
    })
    expect([trace(timeline, ship, 250), first.mock.calls.length]).toEqual([[50], 3])
  })

  test('seek(0) applies the tweens of no length that come before the first call', () => {
    const ship = { x: 0, y: 0 }
    const [first, onDone] = [vi.fn(), vi.fn()]
    const timeline = play(
      move(ship, 5, 0),
      call(first),
      tween(ship, { y: 9 }, { duration: 0 }),
      move(ship, 50, 100),
    )
    timeline.update(60)
    timeline.seek(0)
    expect([ship, first.mock.calls.length]).toEqual([{ x: 5, y: 0 }, 1])

    const jump = new Timeline({ steps: [move(ship, 7, 0)], onDone })
    jump.seek(0)
    expect([ship.x, jump.done]).toEqual([7, false])
    jump.update(0)
    expect(onDone).toHaveBeenCalledOnce()
  })

  test('a negative timeScale ends at 0 without onDone, and is refused with an until', () => {
    const ship = { x: 0 }
    const onDone = vi.fn()
    const group = new TimeGroup()
    const timeline = group.add(new Timeline({ steps: [move(ship, 100, 100)], onDone }))
    group.update(80)
    timeline.timeScale = -2
    expect([trace(group, ship, 10, 10, 100), group.size, onDone.mock.calls]).toEqual([[60, 40, 0], 0, []])
    timeline.timeScale = 1
    expect([trace(timeline, ship, 30), timeline.done]).toEqual([[30], false])
    timeline.timeScale = -1
    timeline.skip()
    expect([ship.x, timeline.done]).toEqual([0, true])

    const gated = play(until(() => true))
    expectRefusal(gated, () => Object.assign(gated, { timeScale: -1 }), RangeError, /until cannot be played/)
  })

  test('a callback that seeks to just before itself waits for the next update', () => {
    const timeline = play(call(() => timeline.seek(0)))
    timeline.update(100)
    timeline.skip()
    expect([timeline.done, timeline.elapsed]).toEqual([false, 0])
  })

  test('skip works when paused and from a call, and ends endless repeats on their last values', () => {
    const [ship, sign] = [{ x: 0 }, { x: 0 }]
    const log = []
    const timeline = play(
      call(() => {
        timeline.pause()
        timeline.skip()
      }),
      repeat(Infinity, move(sign, 1, 100, { yoyo: true })),
      repeat(
        Infinity,
        move(ship, 5, 100),
        call(() => log.push('round')),
      ),
      until(() => false),
      call(() => log.push('end')),
    )
    timeline.update(1)
    expect([timeline.done, ship.x, sign.x, log]).toEqual([true, 5, 0, ['round', 'end']])
  })

  test('a skip that a call interrupts by throwing is finished by the next update', () => {
    const last = vi.fn()
    const timeline = play(
      call(() => JSON.parse('')),
      wait(1000),
      until(() => false),
      call(last),
    )
    expect(() => timeline.skip()).toThrow(SyntaxError)
    timeline.update(1)
    expect([timeline.done, last.mock.calls.length]).toEqual([true, 1])
  })
})

describe('snapshots', () => {
  const scene = (ship) =>
    play(
      wait(100),
      repeat(2, together(move(ship, 100, 100), wait(200))),
      until(() => true),
      repeat(3, move(ship, 0, 50)),
    )

  test('a stored one goes on, and restoring it writes to no target', () => {
    const ship = { x: -1 }
    const timeline = scene(ship)
    timeline.restore(stored)
    expect([ship.x, timeline.elapsed]).toEqual([-1, 150])
    expect(trace(timeline, ship, 25, 150, 200, 200)).toEqual([80, 40, 50, 0])
  })

  test('a damaged one, or one of other steps, is refused', () => {
    const timeline = scene({ x: 0 })
    expectDamageRefused(timeline, stored)
    expectRefusal(
      timeline,
      () => timeline.restore(play(wait(1)).snapshot()),
      RangeError,
      /^snapshot.position.length/,
    )
  })

  test('one of steps with the same shape is refused', () => {
    const ship = { x: 0, y: 0 }
    const timeline = play(move(ship, 100, 400))
    for (const other of [move(ship, 100, 150), tween(ship, { y: 100 }, { duration: 400 })]) {
      expectRefusal(timeline, () => timeline.restore(play(other).snapshot()), RangeError, /^snapshot.outline/)
    }
    const slower = play(
      wait(100),
      repeat(2, together(move(ship, 100, 120), wait(200))),
      until(() => true),
      repeat(3, move(ship, 0, 50)),
    )
    expectRefusal(slower, () => slower.restore(stored), RangeError, /^snapshot.position must be one that/)
  })

  test('one of version 2, with every kind of step in its outline, continues', () => {
    const ship = { x: 50, y: 0 }
    const timeline = play(
      together(
        move(ship, 100, 100),
        sequence(
          wait(20),
          call(() => {}),
        ),
      ),
      repeat(
        2,
        tween(ship, { y: 50 }, { duration: 100 }),
        until(() => true),
      ),
    )
    timeline.restore(storedV2)
    expect(timeline.snapshot()).toEqual(storedV2)
    timeline.update(100)
    expect(ship).toEqual({ x: 100, y: 25 })
  })
})

test.each([
  [
    () =>
      repeat(
        Infinity,
        call(() => {}),
      ),
    /^an endless repeat must be longer than 0 ms/,
  ],
  [
    () =>
      repeat(
        Infinity,
        until(() => true),
      ),
    /^an endless repeat must be longer than 0 ms/,
  ],
  [() => repeat(1.5, wait(1)), /^times must be a whole number/],
  [() => repeat(1e9, wait(1e9)), /^duration must be/],
  [() => wait(-1), /^ms must be/],
  [() => play(wait(1), () => {}), 'steps[1] must be a step, got a function'],
  [() => together([wait(1), wait(2)]), 'steps[0] must be a step, got an array'],
  [() => call(function* () {}), /^action must be a plain function/],
  [() => tween({ x: 0 }, { y: 1 }, { duration: 1 }), 'target.y must be a finite number, got undefined'],
  [() => tween(null, { y: 1 }, { duration: 1 }), 'target.y must be a finite number, got undefined'],
  [() => tween({ x: 0 }, { x: '+=5' }, { duration: 1 }), 'to.x must be a finite number, got "+=5"'],
  [() => tween({ x: 0 }, { x: 1 }, { duration: 1, ease: 'quad' }), 'ease must be a function, got "quad"'],
  [() => tween({ x: 0 }, { x: 1 }, 100), 'options must be an object, got 100'],
  [
    () => move({ x: 0 }, 1, 1, { repeat: 2 }),
    'each option must be one of duration, ease, yoyo, got "repeat"',
  ],
  [() => new TimeGroup().add(move({ x: 0 }, 1, 1)), /^member must be a timeline, not a step: use animate/],
  [() => play(repeat(Infinity, wait(1))).update(1e300), /^elapsed \+ dt must be/],
])('%s is refused', (attempt, message) => {
  expect(attempt).toThrow(message)
})

test('the first round of a repeat leaves a running tween alone, until its own tween begins', () => {
  const target = { x: 0 }
  const timeline = play(together(move(target, 100, 1000), repeat(2, wait(2000), move(target, 50, 100))))
  expect(trace(timeline, target, 500, 1000, 550, 50, 2100)).toEqual([50, 100, 75, 0, 50])
})

test('an until is asked once in each update that finds it waiting, and not before or after', () => {
  const isOpen = vi.fn(() => false)
  const timeline = play(wait(100), until(isOpen), wait(1000))
  const askedAfter = (dt) => {
    timeline.update(dt)
    return isOpen.mock.calls.length
  }
  expect([40, 40, 40, 40, 40].map(askedAfter)).toEqual([0, 0, 1, 2, 3])
  isOpen.mockReturnValue(true)
  expect([40, 40, 40].map(askedAfter)).toEqual([4, 4, 4])
})
