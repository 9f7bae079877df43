import { expect, test } from 'vitest'
import { choose, IDLE } from '../../src/common/input.js'
import { BUILT_IN_WORDS } from '../../src/lock/built-in-words.js'
import { CodeGame } from '../../src/lock/code-game.js'
import { DOWN, FIRE, Scenario, UP } from './scenario.js'

test('after three rooms a six-letter word shows one letter, and another every three seconds', () => {
  const scenario = Scenario.lock()
  const { lock } = scenario.run
  expect(new Set(lock.state.puzzle.choices).size).toBe(5)
  expect(lock.clue).toHaveLength(6)
  for (const covered of [5, 4, 3, 2, 1]) {
    expect(lock.clue.match(/\*/g)).toHaveLength(covered)
    expect(scenario.until('lock-letter')).toBe(covered === 5 ? 179 : 180)
  }
  expect(lock.clue).toBe(lock.state.puzzle.choices[scenario.answer])
})

test.each([
  [0, 0, 20 * 10],
  [15, 0, 5 * 10],
  [0, 1, 20 * 25],
  [15, 3, 5 * 55],
])('cracking it after %i seconds with %i rooms cleared pays %i', (seconds, cleared, points) => {
  const scenario = Scenario.lock({ cleared })
  const before = scenario.player.score
  scenario.wait(seconds * 60)
  scenario.crack()
  scenario.wait(60)
  expect(scenario.player.score - before).toBe(points)
})

test('the stick moves a cursor, and fire answers only once it has', () => {
  const scenario = Scenario.lock()
  const [seat] = scenario.run.lock.state.seats
  scenario.step(FIRE)
  expect(seat).toEqual({ cursor: null, status: 'playing' })
  scenario.wait(30, UP)
  expect(seat.cursor).toBe(4)
  for (let moves = 0; moves <= scenario.answer; moves++) {
    scenario.step(DOWN)
    scenario.step()
  }
  scenario.step(FIRE)
  expect(scenario.of('lock-cracked')).toHaveLength(1)
})

test('if nobody cracks it, the Warden comes early in the next wave only', () => {
  const delayAfter = (scenario, play) => {
    play(scenario)
    scenario.nextWave()
    return scenario.run.wardenClock.remaining
  }
  const cracked = delayAfter(Scenario.lock(), (scenario) => scenario.crack())
  const timedOut = delayAfter(Scenario.lock(), (scenario) =>
    expect(scenario.until('lock-timed-out')).toBe(1199),
  )
  const scenario = Scenario.lock()
  const wrong = delayAfter(scenario, () => scenario.step(choose((scenario.answer + 1) % 5)))
  expect(wrong).toBe(timedOut)
  expect(wrong).toBeLessThan(cracked * 0.7)

  for (let room = 0; room < 3; room++) scenario.leave()
  expect(delayAfter(scenario, () => scenario.crack())).toBeGreaterThan(wrong)
})

function atTally() {
  const scenario = Scenario.lock()
  scenario.run.kills.reset()
  scenario.run.kills.record(0, 'drone', { count: 4 })
  scenario.run.kills.record(0, 'gunner', { count: 3 })
  scenario.crack()
  scenario.until(() => scenario.state.stage === 'tally')
  return scenario
}

test('the tally counts each kind destroyed one by one, and the next wave starts from nothing', () => {
  const scenario = atTally()
  expect(scenario.run.tally.result.rows.map(({ type, points }) => [type, points[0]])).toEqual([
    ['drone', 200],
    ['gunner', 450],
  ])
  scenario.nextWave()
  expect(scenario.of('tally-count')).toHaveLength(7)
  expect(scenario.state).toMatchObject({ wave: 2, roomsPassed: 0, roomsCleared: 0 })
  expect(scenario.run.kills.result().rows).toEqual([])
})

test('fire skips the tally', () => {
  const scenario = atTally()
  expect(scenario.until('room-started', FIRE)).toBeLessThan(60)
  expect(scenario.of('tally-count')).toEqual([])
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
  wait(game, 180)
  expect(game).toMatchObject({ score: 25, round: 3, over: true })
})

test('a time-out ends Crack the Code', () => {
  const game = new CodeGame('code', BUILT_IN_WORDS)
  wait(game, 1199)
  expect(game.over).toBe(false)
  wait(game, 1)
  expect(game).toMatchObject({ score: 0, over: true })
})
