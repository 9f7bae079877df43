import { expect, test } from 'vitest'
import { angle, by, easeOutBack, repeat, rgb, Timeline, toward, tween, wait } from '../src/index.js'

const move = (target, x, duration = 100, options = {}) => tween(target, { x }, { duration, ...options })

/** The x of a target that starts at `x`, after each update. */
function trace(x, stepsOf, ...dts) {
  const target = { x }
  const timeline = new Timeline({ steps: [stepsOf(target)].flat() })
  return dts.map((dt) => {
    timeline.update(dt)
    return target.x
  })
}

test.each([
  ['from its start', (ship) => [move(ship, 10), move(ship, by(-4))], [5, 8, 6, 6]],
  ['on in a repeat of itself', (ship) => repeat(3, move(ship, by(10))), [5, 15, 25, 30]],
  ['on in a repeat with a wait', (ship) => repeat(2, move(ship, by(10)), wait(50)), [5, 10, 20, 20]],
  ['on in rounds of no length', (ship) => repeat(3, move(ship, by(10), 0)), [30, 30, 30, 30]],
  ['back if it is a yoyo', (ship) => repeat(9, move(ship, by(10), 100, { yoyo: true })), [5, 5, 5, 5]],
  [
    'back if a plain tween shares it',
    (ship) => repeat(2, move(ship, by(10)), move(ship, 50)),
    [5, 30, 5, 30],
  ],
])('by goes %s', (_, stepsOf, expected) => {
  expect(trace(0, stepsOf, 50, 100, 100, 100)).toEqual(expected)
})

test('an endless by that is skipped ends with its round', () => {
  const wheel = { x: 0 }
  const timeline = new Timeline({ steps: [repeat(Infinity, move(wheel, by(360)))] })
  timeline.update(250)
  timeline.skip()
  expect(wheel.x).toBe(1080)
})

test('toward follows a value, and ends on it', () => {
  const places = [100, 200, 0.3]
  expect(
    trace(
      0,
      (coin) =>
        move(
          coin,
          toward(() => places.shift()),
        ),
      25,
      25,
      99,
      99,
    ),
  ).toEqual([25, 100, 0.3, 0.3])
})

test('rgb mixes each channel, and keeps it in range', () => {
  expect(trace(0xff0000, (sprite) => move(sprite, rgb(0x00ff10)), 50, 50)).toEqual([0x808008, 0x00ff10])
  expect(trace(0xff0080, (sprite) => move(sprite, rgb(0x00ff80), 100, { ease: easeOutBack }), 60)).toEqual([
    0x00ff80,
  ])
})

test.each([
  [350, 10, [360, 370]],
  [10, 350, [0, -10]],
  [725, 15, [730, 735]],
])('angle turns from %d° to %d° the short way', (from, to, expected) => {
  expect(trace(from, (ship) => move(ship, angle(to, 360)), 50, 50)).toEqual(expected)
})

test('angle is in radians by default', () => {
  expect(trace(3, (ship) => move(ship, angle(-3)), 100)).toEqual([2 * Math.PI - 3])
})

test.each([
  [() => by('5'), 'amount must be a finite number'],
  [() => toward(5), 'read must be a function'],
  [() => rgb('#fff'), 'colour must be a whole number from 0 to 16777215'],
  [() => angle(1, 0), 'fullTurn must be above 0'],
  [
    () =>
      trace(
        0,
        (coin) =>
          move(
            coin,
            toward(() => undefined),
          ),
        1,
      ),
    'the value that toward follows must be',
  ],
])('%s is refused', (attempt, message) => {
  expect(attempt).toThrow(message)
})
