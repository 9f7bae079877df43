import { expect, test } from 'vitest'
import { HINTS, UPGRADES } from '../../src/index.js'
import { FIRE, ofType, play, playUntil, protect, RIGHT, scenario } from './scenario.js'

test('every line of text fits', () => {
  for (const { description } of Object.values(UPGRADES)) expect(description.length).toBeLessThanOrEqual(26)
  for (const hint of Object.values(HINTS)) expect(hint.length).toBeLessThanOrEqual(30)
})

const oneVolley = (type) => (run) => ofType([...play(run, 1, FIRE), ...play(run, 60)], type).length
const walled = (...rows) => ['#'.repeat(14), ...rows.map((row) => `#${row.padEnd(12, '#')}#`)].join('\n')

// biome-ignore format: a table
test.each([
  ['ricochet', walled('T.@...'),                                      oneVolley('robot-hurt'),   0, 1],
  ['rear',     walled('T.@...'),                                      oneVolley('robot-hurt'),   0, 1],
  ['pierce',   walled('@..T.T.T.T'),                                  oneVolley('robot-hurt'),   1, 3],
  ['spread',   walled('.....T', '@....T', '.....T'),                  oneVolley('robot-hurt'),   1, 3],
  ['seeker',   walled('@.......', '........', '........', '.....T..'), oneVolley('robot-hurt'),  0, 1],
  ['blast',    walled('@....DDDD'),                                   oneVolley('robot-killed'), 1, 4],
  ['rapid',    walled('@.'),         (run) => ofType(play(run, 120, FIRE), 'gun-fired').length, 12, 17],
  ['boots',    walled('@...........'), (run) => play(run, 40, RIGHT) && run.state.players[0].x,  1344, 1584],
  ['magnet',   walled('@.#.$'),      (run) => ofType(play(run, 40), 'picked-up').length,         0, 1],
  ['orbit',    walled('@T'),         (run) => ofType(play(run, 64), 'robot-hurt').length > 0,    false, true],
])('%s changes what happens', (upgrade, map, measure, without, having) => {
  const results = [[], [upgrade]].map((upgrades) => measure(protect(scenario(map, { upgrades, floor: 2 }))))
  expect(results).toEqual([without, having])
})

test('upgrades combine: a shot that pierces and bounces hits everything twice', () => {
  const run = scenario(walled('@.T.T.'), { upgrades: ['pierce', 'pierce', 'ricochet'], floor: 4 })
  expect(oneVolley('robot-hurt')(protect(run))).toBeGreaterThanOrEqual(4)
})

test('the shield takes one hit, and recharges', () => {
  const run = scenario(walled('@....S'), { upgrades: ['shield'], floor: 2 })
  expect(run.state.players[0].shield).toBe(1)
  playUntil(run, 'shield-broken')
  expect(run.state).toMatchObject({ lives: 4, players: [{ protected: true }] })
  expect(run.state.players[0].shield).toBeLessThan(0.01)
  playUntil(run, 'player-died')
  playUntil(run, 'player-spawned')
  playUntil(protect(run), 'shield-ready')
})

test("slow motion halves the speed of robots' shots after a kill", () => {
  const run = scenario(walled('@.D.........'), { upgrades: ['slow'], floor: 1 })
  playUntil(run, 'robot-killed', FIRE)
  const shot = { kind: 'pellet', x: 3000, y: 384, velocity: { x: -20, y: 0 }, firedAt: 0 }
  run.state.shots.push(shot)
  play(run, 50)
  expect(shot.x).toBe(2500)
  play(run, 10)
  expect(shot.x).toBe(2300)
})

test('a satellite stops a shot', () => {
  const run = scenario(walled('......', '......', '..@...', '......', '......'), {
    upgrades: ['orbit'],
    floor: 2,
  })
  play(run, 1)
  run.state.shots.push({
    kind: 'pellet',
    ...run.state.players[0].satellites[0],
    velocity: { x: 0, y: 0 },
    firedAt: 0,
  })
  expect(ofType(play(run, 1), 'shot-blocked')).toHaveLength(1)
  expect(run.state.shots).toEqual([])
})
