import { expect, test } from 'vitest'
import { px } from '../../src/common/units.js'
import { FIRE, Scene, WALLED } from './scene.js'

function places(scene, ticks) {
  return Array.from({ length: ticks }, () => {
    scene.step()
    return { x: scene.room.robots[0].x, y: scene.room.robots[0].y }
  })
}

test('robots wait a moment before they chase', () => {
  const scene = new Scene()
  const homes = scene.room.robots.map(({ home }) => home)
  scene.wait(45)
  expect(scene.room.robots).toMatchObject(homes)
  scene.wait(45)
  expect(scene.room.robots).not.toMatchObject(homes)
})

test('they chase along one axis at a time, and change it now and then', () => {
  const scene = Scene.room({ players: [[20, 84]], robots: [['drone', 230, 124]] })
  scene.room.robots[0].patience = 20
  const path = places(scene, 200)
  const axes = path
    .slice(1)
    .map(({ x, y }, tick) => `${x < path[tick].x ? 'x' : ''}${y < path[tick].y ? 'y' : ''}`)
  expect(axes).not.toContain('xy')
  expect(axes.join('')).toMatch(/^x+y+x+/)
})

test('they change axis when a wall is in the way', () => {
  const scene = Scene.room({ players: [[20, 84]], robots: [['drone', 118, 124]], place: WALLED })
  expect(places(scene, 150).at(-1)).toEqual({
    x: expect.toSatisfy((x) => x > px(112) && x < px(116)),
    y: px(84),
  })
})

test('a drone can be lured into a wall; an armed robot cannot', () => {
  const survivors = ['drone', 'sentry'].map((kind) => {
    const scene = Scene.room({ players: [[90, 104]], robots: [[kind, 125, 104]], place: WALLED })
    scene.wait(200)
    return scene.room.robots.length
  })
  expect(survivors).toEqual([0, 1])
})

test.each([
  [[200, 100], { dx: -1, dy: 0 }],
  [[132, 80], { dx: 0, dy: 1 }],
  [[106, 130], { dx: 1, dy: -1 }],
  [[200, 80], undefined],
])('a sentry at %j fires along %j', ([x, y], heading) => {
  const scene = Scene.room({ players: [[128, 104]], robots: [['sentry', x, y]] })
  scene.step()
  expect(scene.room.shots[0]?.heading).toEqual(heading)
})

test.each([
  ['drone', 0, undefined, 50],
  ['sentry', 1, px(1.25), 100],
  ['gunner', 3, px(1.25), 150],
  ['lancer', 1, px(2.5), 200],
])('a %s has %i shots of speed %s, gets them back, and pays %i', (kind, allowance, speed, points) => {
  const scene = Scene.room({ players: [[14, 104]], robots: [[kind, 240, 104]] })
  scene.run.lives[0].protect(60_000)
  scene.room.level = 20
  const [robot] = scene.room.robots
  const seen = { most: 0, speed: undefined }
  for (let tick = 0; tick < 400; tick++) {
    robot.x = px(240)
    scene.step()
    seen.most = Math.max(seen.most, scene.room.shots.length)
    seen.speed ??= scene.room.shots[0]?.speed
  }
  expect(seen).toEqual({ most: allowance, speed })
  expect(scene.of('robot-fired').length).toBeGreaterThanOrEqual(allowance * 2)

  Object.assign(scene.room, { shots: [], robotsAwake: false })
  scene.shoot('player', 0, 238, 104, 1)
  scene.step()
  expect(scene.player.score).toBe(points + 10)
})

test('robots hold their fire while nobody is on the field, and for two seconds after', () => {
  const scene = Scene.room({ robots: [['gunner', 230, 104]] })
  scene.kill()
  const fired = scene.of('robot-fired').length
  scene.until('player-spawned')
  scene.room.robots[0].reload = 0
  expect(scene.of('robot-fired')).toHaveLength(fired)
  expect(scene.until('robot-fired')).toBe(120)
})

test('shots stop at walls', () => {
  const scene = Scene.room({ robots: [['drone', 130, 104]], place: WALLED, frozen: true })
  scene.wait(100, FIRE)
  expect(scene.of('shot-stopped')).not.toEqual([])
  expect(scene.room.robots).toHaveLength(1)
})

test('shots stop each other, however they are spaced', () => {
  for (let x = 150; x < 160; x++) {
    const scene = Scene.room({ robots: [['lancer', x, 104]] })
    scene.step(FIRE)
    scene.until(() => scene.room.shots.length === 0)
    expect(scene.of('shot-stopped')).toHaveLength(2)
  }
})

test('a robot dies from any shot but its own, and the kill scores but is unclaimed', () => {
  const scene = Scene.room({
    players: [[40, 80]],
    robots: [
      ['sentry', 200, 120],
      ['gunner', 150, 120],
    ],
    frozen: true,
  })
  scene.shoot('robot', 0, 210, 120, -1)
  scene.until('robot-destroyed')
  expect(scene.room.robots).toMatchObject([{ kind: 'sentry' }])
  expect(scene.player.score).toBe(150)
  expect(scene.run.kills.result()).toMatchObject({ kills: [0], unclaimed: 1 })
})

test('robots that touch both die', () => {
  const scene = Scene.room({
    robots: [
      ['drone', 200, 104],
      ['sentry', 206, 104],
    ],
    frozen: true,
  })
  scene.step()
  expect(scene.of('robot-destroyed')).toMatchObject([{ by: null }, { by: null }])
  expect(scene.of('room-cleared')).toHaveLength(1)
})
