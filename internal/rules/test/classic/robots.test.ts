import { expect, test } from 'vitest'
import { px } from '../../src/common/units.js'
import { FIRE, Scenario, WALLED } from './scenario.js'

function places(scenario, ticks) {
  return Array.from({ length: ticks }, () => {
    scenario.step()
    return { x: scenario.room.robots[0].x, y: scenario.room.robots[0].y }
  })
}

test('robots wait a moment before they chase', () => {
  const scenario = new Scenario()
  const homes = scenario.room.robots.map(({ home }) => home)
  scenario.wait(45)
  expect(scenario.room.robots).toMatchObject(homes)
  scenario.wait(45)
  expect(scenario.room.robots).not.toMatchObject(homes)
})

test('they chase along one axis at a time, and change it now and then', () => {
  const scenario = Scenario.room({ players: [[20, 84]], robots: [['drone', 230, 124]] })
  scenario.room.robots[0].patience = 20
  const path = places(scenario, 200)
  const axes = path
    .slice(1)
    .map(({ x, y }, tick) => `${x < path[tick].x ? 'x' : ''}${y < path[tick].y ? 'y' : ''}`)
  expect(axes).not.toContain('xy')
  expect(axes.join('')).toMatch(/^x+y+x+/)
})

test('they change axis when a wall is in the way', () => {
  const scenario = Scenario.room({ players: [[20, 84]], robots: [['drone', 118, 124]], place: WALLED })
  expect(places(scenario, 150).at(-1)).toEqual({
    x: expect.toSatisfy((x) => x > px(112) && x < px(116)),
    y: px(84),
  })
})

test('a drone can be lured into a wall; an armed robot cannot', () => {
  const survivors = ['drone', 'sentry'].map((kind) => {
    const scenario = Scenario.room({ players: [[90, 104]], robots: [[kind, 125, 104]], place: WALLED })
    scenario.wait(200)
    return scenario.room.robots.length
  })
  expect(survivors).toEqual([0, 1])
})

test.each([
  [[200, 100], { dx: -1, dy: 0 }],
  [[132, 80], { dx: 0, dy: 1 }],
  [[106, 130], { dx: 1, dy: -1 }],
  [[200, 80], undefined],
])('a sentry at %j fires along %j', ([x, y], heading) => {
  const scenario = Scenario.room({ players: [[128, 104]], robots: [['sentry', x, y]] })
  scenario.step()
  expect(scenario.room.shots[0]?.heading).toEqual(heading)
})

test.each([
  ['drone', 0, undefined, 50],
  ['sentry', 1, px(1.25), 100],
  ['gunner', 3, px(1.25), 150],
  ['lancer', 1, px(2.5), 200],
])('a %s has %i shots of speed %s, gets them back, and pays %i', (kind, allowance, speed, points) => {
  const scenario = Scenario.room({ players: [[14, 104]], robots: [[kind, 240, 104]] })
  scenario.run.lives[0].protect(60_000)
  scenario.room.level = 20
  const [robot] = scenario.room.robots
  const seen = { most: 0, speed: undefined }
  for (let tick = 0; tick < 400; tick++) {
    robot.x = px(240)
    scenario.step()
    seen.most = Math.max(seen.most, scenario.room.shots.length)
    seen.speed ??= scenario.room.shots[0]?.speed
  }
  expect(seen).toEqual({ most: allowance, speed })
  expect(scenario.of('robot-fired').length).toBeGreaterThanOrEqual(allowance * 2)

  Object.assign(scenario.room, { shots: [], robotsAwake: false })
  scenario.shoot('player', 0, 238, 104, 1)
  scenario.step()
  expect(scenario.player.score).toBe(points + 10)
})

test('robots hold their fire while nobody is on the field, and for two seconds after', () => {
  const scenario = Scenario.room({ robots: [['gunner', 230, 104]] })
  scenario.kill()
  const fired = scenario.of('robot-fired').length
  scenario.until('player-spawned')
  scenario.room.robots[0].reload = 0
  expect(scenario.of('robot-fired')).toHaveLength(fired)
  expect(scenario.until('robot-fired')).toBe(120)
})

test('shots stop at walls', () => {
  const scenario = Scenario.room({ robots: [['drone', 130, 104]], place: WALLED, frozen: true })
  scenario.wait(100, FIRE)
  expect(scenario.of('shot-stopped')).not.toEqual([])
  expect(scenario.room.robots).toHaveLength(1)
})

test('shots stop each other, however they are spaced', () => {
  for (let x = 150; x < 160; x++) {
    const scenario = Scenario.room({ robots: [['lancer', x, 104]] })
    scenario.step(FIRE)
    scenario.until(() => scenario.room.shots.length === 0)
    expect(scenario.of('shot-stopped')).toHaveLength(2)
  }
})

test('a robot dies from any shot but its own, and the kill scores but is unclaimed', () => {
  const scenario = Scenario.room({
    players: [[40, 80]],
    robots: [
      ['sentry', 200, 120],
      ['gunner', 150, 120],
    ],
    frozen: true,
  })
  scenario.shoot('robot', 0, 210, 120, -1)
  scenario.until('robot-destroyed')
  expect(scenario.room.robots).toMatchObject([{ kind: 'sentry' }])
  expect(scenario.player.score).toBe(150)
  expect(scenario.run.kills.result()).toMatchObject({ kills: [0], unclaimed: 1 })
})

test('robots that touch both die', () => {
  const scenario = Scenario.room({
    robots: [
      ['drone', 200, 104],
      ['sentry', 206, 104],
    ],
    frozen: true,
  })
  scenario.step()
  expect(scenario.of('robot-destroyed')).toMatchObject([{ by: null }, { by: null }])
  expect(scenario.of('room-cleared')).toHaveLength(1)
})
