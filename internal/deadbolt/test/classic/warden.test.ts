import { expect, test } from 'vitest'
import { gap } from '../../src/common/geometry.js'
import { steer } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, Scene, WALLED } from './scene.js'

const BYSTANDER = ['drone', 220, 180]

test('it enters on a timer, after three seconds of warning', () => {
  const scene = Scene.room()
  scene.until('warden-warning')
  expect(scene.until('warden-entered')).toBe(180)
  expect(scene.state.tick).toBe(15 * 60)
})

test('a kill puts it off by 1.3 seconds', () => {
  const scene = Scene.room({ robots: [['drone', 80, 104]], frozen: true })
  scene.until('robot-destroyed', FIRE)
  scene.until('warden-entered')
  expect(scene.state.tick).toBe(15 * 60 + 78)
})

test('it comes by the door that the player did, never on top of anyone, and kills', () => {
  const scene = Scene.room({ players: [[11, 104]] })
  scene.until('warden-entered')
  expect(scene.room.warden.ground.y).toBe(px(104))
  expect(scene.room.warden.x).toBeLessThan(0)
  expect(gap(scene.room.warden, scene.player)).toBeGreaterThan(px(20))
  expect(scene.until('player-died')).toBeGreaterThan(20)
})

test('it bounces through walls, cannot be shot, and destroys the robots that it touches', () => {
  const scene = Scene.room({
    players: [[135, 104]],
    robots: [['sentry', 60, 100], BYSTANDER],
    place: WALLED,
    frozen: true,
  })
  scene.until('player-died', steer(-1, 0, true))
  expect(scene.room.warden.x).toBeGreaterThan(px(108))
  expect(scene.of('warden-bounced').length).toBeGreaterThan(3)
  expect(scene.of('robot-destroyed')).toMatchObject([{ kind: 'sentry', by: null }])
})

test('it doubles its speed once the robots are gone', () => {
  const [crowded, cleared] = [[BYSTANDER], []].map((robots) => {
    const scene = Scene.room({ players: [[200, 104]], robots, frozen: true })
    scene.until('warden-entered')
    const from = scene.room.warden.x
    scene.wait(60)
    return scene.room.warden.x - from
  })
  expect(crowded).toBeGreaterThan(0)
  expect(cleared).toBe(2 * crowded)
})

test('it is gone when the room starts again', () => {
  const scene = Scene.room()
  scene.until('player-died')
  scene.until('room-started')
  expect(scene.room.warden).toBeNull()
  expect(scene.run.wardenClock.seconds).toBe(15)
})
