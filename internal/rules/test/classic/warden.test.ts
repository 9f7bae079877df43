import { expect, test } from 'vitest'
import { gap } from '../../src/common/geometry.js'
import { steer } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, Scenario, WALLED } from './scenario.js'

const BYSTANDER = ['drone', 220, 180]

test('it enters on a timer, after three seconds of warning', () => {
  const scenario = Scenario.room()
  scenario.until('warden-warning')
  expect(scenario.until('warden-entered')).toBe(180)
  expect(scenario.state.tick).toBe(15 * 60)
})

test('a kill puts it off by 1.3 seconds', () => {
  const scenario = Scenario.room({ robots: [['drone', 80, 104]], frozen: true })
  scenario.until('robot-destroyed', FIRE)
  scenario.until('warden-entered')
  expect(scenario.state.tick).toBe(15 * 60 + 78)
})

test('it comes by the door that the player did, never on top of anyone, and kills', () => {
  const scenario = Scenario.room({ players: [[11, 104]] })
  scenario.until('warden-entered')
  expect(scenario.room.warden.ground.y).toBe(px(104))
  expect(scenario.room.warden.x).toBeLessThan(0)
  expect(gap(scenario.room.warden, scenario.player)).toBeGreaterThan(px(20))
  expect(scenario.until('player-died')).toBeGreaterThan(20)
})

test('it bounces through walls, cannot be shot, and destroys the robots that it touches', () => {
  const scenario = Scenario.room({
    players: [[135, 104]],
    robots: [['sentry', 60, 100], BYSTANDER],
    place: WALLED,
    frozen: true,
  })
  scenario.until('player-died', steer(-1, 0, true))
  expect(scenario.room.warden.x).toBeGreaterThan(px(108))
  expect(scenario.of('warden-bounced').length).toBeGreaterThan(3)
  expect(scenario.of('robot-destroyed')).toMatchObject([{ kind: 'sentry', by: null }])
})

test('it doubles its speed once the robots are gone', () => {
  const [crowded, cleared] = [[BYSTANDER], []].map((robots) => {
    const scenario = Scenario.room({ players: [[200, 104]], robots, frozen: true })
    scenario.until('warden-entered')
    const from = scenario.room.warden.x
    scenario.wait(60)
    return scenario.room.warden.x - from
  })
  expect(crowded).toBeGreaterThan(0)
  expect(cleared).toBe(2 * crowded)
})

test('it is gone when the room starts again', () => {
  const scenario = Scenario.room()
  scenario.until('player-died')
  scenario.until('room-started')
  expect(scenario.room.warden).toBeNull()
  expect(scenario.run.wardenClock.seconds).toBe(15)
})
