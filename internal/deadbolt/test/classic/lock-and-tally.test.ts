import { expect, test } from 'vitest'
import { choose, IDLE } from '../../src/common/input.js'
import { BUILT_IN_WORDS } from '../../src/lock/built-in-words.js'
import { CodeGame } from '../../src/lock/code-game.js'
import { DOWN, FIRE, Scene, UP } from './scene.js'

test('after three rooms a six-letter word shows one letter, and another every three seconds', () => {
  const scene = Scene.lock()
  const { lock } = scene.run
  expect(new Set(lock.state.puzzle.choices).size).toBe(5)
  expect(lock.clue).toHaveLength(6)
  for (const covered of [5, 4, 3, 2, 1]) {
    expect(lock.clue.match(/\*/g)).toHaveLength(covered)
    expect(scene.until('lock-letter')).toBe(covered === 5 ? 179 : 180)
  }
  expect(lock.clue).toBe(lock.state.puzzle.choices[scene.answer])
})

test.each([
  [0, 0, 20 * 10],
  [15, 0, 5 * 10],
  [0, 1, 20 * 25],
  [15, 3, 5 * 55],
])('cracking it after %i seconds with %i rooms cleared pays %i', (seconds, cleared, points) => {
  const scene = Scene.lock({ cleared })
  const before = scene.player.score
  scene.wait(seconds * 60)
  scene.crack()
  scene.wait(60)
  expect(scene.player.score - before).toBe(points)
})

test('the stick moves a cursor, and fire answers only once it has', () => {
  const scene = Scene.lock()
  const [seat] = scene.run.lock.state.seats
  scene.step(FIRE)
  expect(seat).toEqual({ cursor: null, status: 'playing' })
  scene.wait(30, UP)
  expect(seat.cursor).toBe(4)
  for (let moves = 0; moves <= scene.answer; moves++) {
    scene.step(DOWN)
    scene.step()
  }
  scene.step(FIRE)
  expect(scene.of('lock-cracked')).toHaveLength(1)
})

test('if nobody cracks it, the Warden comes early in the next wave only', () => {
  const delayAfter = (scene, play) => {
    play(scene)
    scene.nextWave()
    return scene.run.wardenClock.remaining
  }
  const cracked = delayAfter(Scene.lock(), (scene) => scene.crack())
  const timedOut = delayAfter(Scene.lock(), (scene) => expect(scene.until('lock-timed-out')).toBe(1199))
  const scene = Scene.lock()
  const wrong = delayAfter(scene, () => scene.step(choose((scene.answer + 1) % 5)))
  expect(wrong).toBe(timedOut)
  expect(wrong).toBeLessThan(cracked * 0.7)

  for (let room = 0; room < 3; room++) scene.leave()
  expect(delayAfter(scene, () => scene.crack())).toBeGreaterThan(wrong)
})

function atTally() {
  const scene = Scene.lock()
  scene.run.kills.reset()
  scene.run.kills.record(0, 'drone', { count: 4 })
  scene.run.kills.record(0, 'gunner', { count: 3 })
  scene.crack()
  scene.until(() => scene.state.stage === 'tally')
  return scene
}

test('the tally counts each kind destroyed one by one, and the next wave starts from nothing', () => {
  const scene = atTally()
  expect(scene.run.tally.result.rows.map(({ type, points }) => [type, points[0]])).toEqual([
    ['drone', 200],
    ['gunner', 450],
  ])
  scene.nextWave()
  expect(scene.of('tally-count')).toHaveLength(7)
  expect(scene.state).toMatchObject({ wave: 2, roomsPassed: 0, roomsCleared: 0 })
  expect(scene.run.kills.result().rows).toEqual([])
})

test('fire skips the tally', () => {
  const scene = atTally()
  expect(scene.until('room-started', FIRE)).toBeLessThan(60)
  expect(scene.of('tally-count')).toEqual([])
})

function wait(game, ticks) {
  for (let tick = 0; tick < ticks; tick++) game.step(IDLE)
}

test('Crack the Code scores the seconds left, round after round, until one mistake', () => {
  const game = new CodeGame('code', BUILT_IN_WORDS)
  for (const seconds of [0, 15]) {
    wait(game, seconds * 60)
    game.step(choose(game.lock.state.puzzle.answer))
    wait(game, 72)
  }
  expect(game).toMatchObject({ score: 25, round: 3, over: false })
  game.step(choose((game.lock.state.puzzle.answer + 1) % 5))
  expect(game).toMatchObject({ score: 25, over: true, done: false })
  wait(game, 180)
  expect(game.done).toBe(true)
})

test('a time-out ends Crack the Code', () => {
  const game = new CodeGame('code', BUILT_IN_WORDS)
  wait(game, 1199)
  expect(game.over).toBe(false)
  wait(game, 1)
  expect(game).toMatchObject({ score: 0, over: true })
})
