import { expect, test } from 'vitest'
import { HEADINGS } from '../../src/common/geometry.js'
import { QUIT, steer } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, RIGHT, Scene, WALLED } from './scene.js'

test.each(HEADINGS)('walks toward $dx, $dy, and fires along the last direction', ({ dx, dy }) => {
  const scene = Scene.room({ players: [[128, 104]] })
  scene.wait(8, steer(dx, dy))
  scene.wait(5)
  scene.step(FIRE)
  expect(scene.player).toMatchObject({ x: px(128 + dx * 6), y: px(104 + dy * 6) })
  expect(scene.room.shots).toMatchObject([{ heading: { dx, dy } }])
})

test('stands still and points the gun while firing', () => {
  const scene = Scene.room()
  scene.wait(30, steer(1, -1, true))
  expect(scene.player).toMatchObject({ x: px(40), y: px(104), pose: 'aim', facing: { dx: 1, dy: -1 } })
})

test('has two shots in the air at most', () => {
  const scene = Scene.room()
  const inAir = Array.from({ length: 200 }, () => {
    scene.step(FIRE)
    return scene.room.shots.length
  })
  expect(Math.max(...inAir)).toBe(2)
  expect(scene.of('player-fired').length).toBeGreaterThan(2)
})

test('a wall kills', () => {
  const scene = Scene.room({ players: [[90, 104]], place: WALLED })
  scene.until('player-died', RIGHT)
  expect(scene.player.x).toBeLessThan(px(104))
})

test('a robot kills, and dies of it', () => {
  const scene = Scene.room({ robots: [['drone', 60, 104]], frozen: true })
  scene.until('player-died', RIGHT)
  expect(scene.of('robot-destroyed')).toMatchObject([{ by: 0 }])
})

test('two shots in one tick cost one life', () => {
  const scene = Scene.room()
  scene.shoot('robot', 0, 60, 99, -1)
  scene.shoot('robot', 1, 60, 109, -1)
  scene.wait(20)
  expect(scene.run.lives[0].remaining).toBe(2)
})

test('three lives, then game over and the tally', () => {
  const scene = Scene.room()
  for (let life = 0; life < 3; life++) scene.kill()
  expect(scene.state.over).toBe(false)
  scene.until('game-over')
  expect(scene.state).toMatchObject({ over: true, stage: 'tally' })
  scene.until(() => scene.state.stage === 'done')
  expect(scene.of('game-over')).toHaveLength(1)
})

test.each([
  [4900, 3],
  [4950, 4],
  [19_900, 4],
  [19_950, 5],
  [39_950, 6],
])('a drone shot at %i points leaves %i lives', (score, lives) => {
  const scene = Scene.room({
    robots: [
      ['drone', 80, 104],
      ['drone', 200, 80],
    ],
    frozen: true,
  })
  scene.player.score = score
  scene.until('robot-destroyed', FIRE)
  expect(scene.run.lives[0].remaining).toBe(lives)
})

test('ending the game keeps the score, at any stage', () => {
  for (const scene of [Scene.room(), Scene.lock()]) {
    const { score } = scene.player
    scene.step(QUIT)
    expect(scene.state).toMatchObject({ over: true, stage: 'tally', players: [{ score }] })
    expect(scene.run.lives[0].state).toBe('over')
  }
})
