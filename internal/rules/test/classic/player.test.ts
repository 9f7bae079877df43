import { expect, test } from 'vitest'
import { HEADINGS } from '../../src/common/geometry.js'
import { QUIT, steer } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, RIGHT, Scenario, WALLED } from './scenario.js'

test.each(HEADINGS)('walks toward $dx, $dy, and fires along the last direction', ({ dx, dy }) => {
  const scenario = Scenario.room({ players: [[128, 104]] })
  scenario.wait(8, steer(dx, dy))
  scenario.wait(5)
  scenario.step(FIRE)
  expect(scenario.player).toMatchObject({ x: px(128 + dx * 6), y: px(104 + dy * 6) })
  expect(scenario.room.shots).toMatchObject([{ heading: { dx, dy } }])
})

test('stands still and points the gun while firing', () => {
  const scenario = Scenario.room()
  scenario.wait(30, steer(1, -1, true))
  expect(scenario.player).toMatchObject({ x: px(40), y: px(104), pose: 'aim', facing: { dx: 1, dy: -1 } })
})

test('has two shots in the air at most', () => {
  const scenario = Scenario.room()
  const inAir = Array.from({ length: 200 }, () => {
    scenario.step(FIRE)
    return scenario.room.shots.length
  })
  expect(Math.max(...inAir)).toBe(2)
  expect(scenario.of('player-fired').length).toBeGreaterThan(2)
})

test('a wall kills', () => {
  const scenario = Scenario.room({ players: [[90, 104]], place: WALLED })
  scenario.until('player-died', RIGHT)
  expect(scenario.player.x).toBeLessThan(px(104))
})

test('a robot kills, and dies of it', () => {
  const scenario = Scenario.room({ robots: [['drone', 60, 104]], frozen: true })
  scenario.until('player-died', RIGHT)
  expect(scenario.of('robot-destroyed')).toMatchObject([{ by: 0 }])
})

test('two shots in one tick cost one life', () => {
  const scenario = Scenario.room()
  scenario.shoot('robot', 0, 60, 99, -1)
  scenario.shoot('robot', 1, 60, 109, -1)
  scenario.wait(20)
  expect(scenario.run.lives[0].remaining).toBe(2)
})

test('three lives, then game over and the tally', () => {
  const scenario = Scenario.room()
  for (let life = 0; life < 3; life++) scenario.kill()
  expect(scenario.state.over).toBe(false)
  scenario.until('game-over')
  expect(scenario.state).toMatchObject({ over: true, stage: 'tally' })
  scenario.until(() => scenario.state.stage === 'done')
  expect(scenario.of('game-over')).toHaveLength(1)
})

test.each([
  [4900, 3],
  [4950, 4],
  [19_900, 4],
  [19_950, 5],
  [39_950, 6],
])('a drone shot at %i points leaves %i lives', (score, lives) => {
  const scenario = Scenario.room({
    robots: [
      ['drone', 80, 104],
      ['drone', 200, 80],
    ],
    frozen: true,
  })
  scenario.player.score = score
  scenario.until('robot-destroyed', FIRE)
  expect(scenario.run.lives[0].remaining).toBe(lives)
})

test('ending the game keeps the score, at any stage', () => {
  for (const scenario of [Scenario.room(), Scenario.lock()]) {
    const { score } = scenario.player
    scenario.step(QUIT)
    expect(scenario.state).toMatchObject({ over: true, stage: 'tally', players: [{ score }] })
    expect(scenario.run.lives[0].state).toBe('over')
  }
})
