import { expect, test, vi } from 'vitest'
import { animate, call, repeat, sequence, Timeline, together, tween, wait } from '../src/index.js'

const timelineOf = (...steps) => new Timeline({ steps })

/** A straight easing, which does the action the first time that it is past the start. */
function interrupting(action) {
  let isDue = true
  return (t) => {
    if (isDue && t > 0) {
      isDue = false
      action()
    }
    return t
  }
}

test('a timeline plays on from where its own easing sent it', () => {
  const ship = { x: 0 }
  const ease = interrupting(() => timeline.seek(0))
  const timeline = timelineOf(
    tween(ship, { x: 100 }, { duration: 100 }),
    tween(ship, { x: 0 }, { duration: 100, ease }),
  )
  const xs = [100, 50, 50, 25].map((dt) => [timeline.update(dt), ship.x][1])
  expect(xs).toEqual([100, 0, 50, 75])
})

test('a timeline plays on from where a setter sent it', () => {
  const seen = []
  const ship = {
    get x() {
      return seen.at(-1) ?? 0
    },
    set x(x) {
      seen.push(x)
      if (x === 20) timeline.restore(start)
    },
    y: 0,
  }
  const timeline = timelineOf(
    together(tween(ship, { y: 100 }, { duration: 100 }), tween(ship, { x: 100 }, { duration: 100 })),
  )
  timeline.update(0)
  const start = timeline.snapshot()
  for (const dt of [20, 30, 30]) timeline.update(dt)
  expect([ship.x, ship.y, timeline.elapsed]).toEqual([60, 60, 60])
})

test('an easing that skips leaves no other easing a time that has gone', () => {
  const [ship, instant] = [{ x: 0, z: 0 }, vi.fn((t) => t)]
  const ease = interrupting(() => timeline.skip())
  const timeline = timelineOf(
    repeat(
      2,
      tween(ship, { z: 1 }, { duration: 0, ease: instant }),
      tween(ship, { x: 1 }, { duration: 100, ease }),
    ),
  )
  timeline.update(25)
  expect([instant.mock.calls, ship, timeline.done]).toEqual([[], { x: 1, z: 1 }, true])
})

test.each(['seek', 'restore'])('after a %s back into a wait, no later tween is eased', (way) => {
  const [ship, ease] = [{ x: 0, y: 0 }, vi.fn((t) => t)]
  const timeline = timelineOf(
    wait(100),
    tween(ship, { y: 1 }, { duration: 0, ease }),
    tween(ship, { x: 1 }, { duration: 100, ease }),
  )
  timeline.update(10)
  const waiting = timeline.snapshot()
  timeline.update(140)
  ease.mockClear()
  if (way === 'seek') timeline.seek(10)
  else timeline.restore(waiting)
  timeline.update(10)
  expect(ease).not.toHaveBeenCalled()
})

test('a tween that has lost its properties soon stops easing', () => {
  const [ship, ease] = [{ x: 0 }, vi.fn((t) => t)]
  const timeline = timelineOf(tween(ship, { x: 1 }, { duration: 100, ease }))
  timeline.update(10)
  animate(ship, { x: 5 }, { duration: 100 })
  timeline.update(10)
  ease.mockClear()
  timeline.update(10)
  expect(ease).not.toHaveBeenCalled()
})

test('a seek to before a tween stops whatever has taken its property since', () => {
  const ship = { x: 0 }
  const timeline = timelineOf(wait(50), tween(ship, { x: 100 }, { duration: 100 }))
  timeline.update(100)
  const shake = animate(ship, { x: 60 }, { duration: 100, yoyo: true })
  shake.update(50)
  timeline.seek(0)
  shake.update(10)
  expect([ship.x, shake.done]).toEqual([0, true])
  animate(ship, { x: 9 }, { duration: 100, yoyo: true }).update(200)
  expect(ship.x).toBe(0)
})

test.each([
  [
    [10.0004, 10, 10],
    [0, 1, 2],
  ],
  [
    [10, 10.0004, 10, 5],
    [3, 0, 1, 2],
  ],
  [
    [10.1, 10, 5],
    [2, 1, 0],
  ],
])('calls after waits of %j go in the order %j, as times are whole microseconds', (waits, order) => {
  const log = []
  const branches = waits.map((ms, index) =>
    sequence(
      wait(ms),
      call(() => log.push(index)),
    ),
  )
  timelineOf(together(...branches)).update(20)
  expect(log).toEqual(order)
})
