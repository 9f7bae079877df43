import { expect, test } from 'vitest'
import { choose, IDLE, QUIT } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, Scenario } from './scenario.js'

const PAIR = [
  [40, 104],
  [80, 104],
]
const remaining = ({ run }) => run.lives.map((lives) => lives.remaining)

function knockOut(scenario, player) {
  scenario.run.lives[player].forfeit()
  scenario.until(() => scenario.run.lives[player].state === 'over')
}

test('a shot passes through the partner, and scores for the one who fired it', () => {
  const scenario = Scenario.room({
    players: PAIR,
    robots: [
      ['sentry', 150, 104],
      ['drone', 200, 80],
    ],
    frozen: true,
  })
  scenario.until('robot-destroyed', FIRE)
  expect(scenario.run.scores).toEqual([100, 0])
  expect(remaining(scenario)).toEqual([3, 3])
})

test("partners' shots do not stop each other", () => {
  const scenario = Scenario.room({
    players: [
      [40, 104],
      [40, 104],
    ],
  })
  scenario.wait(10, FIRE, FIRE)
  expect(scenario.room.shots).toHaveLength(2)
})

test('one who dies comes back at the door, safe for two seconds, while the other plays on', () => {
  const scenario = Scenario.room({ players: PAIR })
  scenario.kill(0)
  scenario.until('player-spawned')
  expect(remaining(scenario)).toEqual([2, 3])
  expect(scenario.state.players.map(({ x }) => x)).toEqual([px(18), px(80)])
  expect(scenario.of('room-started')).toEqual([])
  expect(scenario.until(() => !scenario.run.lives[0].invulnerable)).toBe(120)
})

test('the room restarts, for both at once, only if both are down', () => {
  const scenario = Scenario.room({ players: PAIR })
  scenario.kill(0)
  scenario.wait(60)
  scenario.kill(1)
  scenario.until('player-spawned')
  expect(scenario.of('player-spawned')).toHaveLength(2)
  expect(scenario.of('room-started')).toHaveLength(1)
})

test('either takes both to the next room, even a partner between lives', () => {
  const scenario = Scenario.room({ players: PAIR })
  scenario.kill(0)
  scenario.leave({ player: 1 })
  expect(scenario.run.lives.map(({ state }) => state)).toEqual(['alive', 'alive'])
  expect(scenario.state.players).toMatchObject([
    { x: px(18), y: px(95) },
    { x: px(18), y: px(113) },
  ])
})

test("both get the room's bonus, and share the points for a world kill", () => {
  const scenario = Scenario.room({ players: PAIR, robots: [['gunner', 200, 3]], frozen: true })
  scenario.step()
  expect(scenario.run.scores).toEqual([75 + 10, 75 + 10])
})

test('one who is out earns nothing more, and the game ends when both are', () => {
  const scenario = Scenario.room({ players: PAIR, robots: [['gunner', 200, 80]], frozen: true })
  knockOut(scenario, 0)
  scenario.shoot('robot', 9, 190, 80, 1)
  scenario.until('room-cleared')
  expect(scenario.run.scores).toEqual([0, 160])
  expect(scenario.state.over).toBe(false)
  knockOut(scenario, 1)
  scenario.wait(2)
  expect(scenario.state.over).toBe(true)
})

test('the higher score sets the difficulty', () => {
  const scenario = Scenario.room({ players: PAIR })
  scenario.state.players[1].score = 6000
  scenario.leave()
  expect(scenario.room.level).toBe(5)
})

test('a wrong answer locks out that player alone', () => {
  const scenario = Scenario.lock({ players: 2 })
  const before = scenario.run.scores
  scenario.step(choose((scenario.answer + 1) % 5))
  scenario.crack()
  scenario.step(IDLE, choose((scenario.answer + 1) % 5))
  expect(scenario.run.lock.state.verdict).toBeNull()
  scenario.step(IDLE, choose(scenario.answer))
  expect(scenario.run.scores).toEqual([before[0], before[1] + 200])
})

test('only a living player has a cursor', () => {
  const scenario = Scenario.room({ players: PAIR })
  knockOut(scenario, 0)
  for (let room = 0; room < 3; room++) scenario.leave({ player: 1 })
  expect(scenario.run.lock.state.seats.map(({ status }) => status)).toEqual(['absent', 'playing'])
})

test.each([
  ['more kills', [1, 2], false, [0, 1000]],
  ['equal kills', [2, 2], false, [0, 0]],
  ['more kills, but the partner out', [1, 2], true, [0, 0]],
])("the tally's bonus for %s", (_, kills, isOut, bonus) => {
  const scenario = Scenario.lock({ players: 2 })
  scenario.run.kills.reset()
  scenario.run.kills.record(0, 'lancer', { count: kills[0] })
  scenario.run.kills.record(1, 'drone', { count: kills[1] })
  scenario.crack()
  if (isOut) scenario.run.lives[0].forfeit()
  const before = scenario.run.scores
  scenario.nextWave()
  expect(scenario.run.scores.map((score, player) => score - before[player])).toEqual(bonus)
})

test('ending the game during the tally still pays its bonus', () => {
  const scenario = Scenario.lock({ players: 2 })
  scenario.run.kills.record(1, 'drone', { count: 9 })
  scenario.crack()
  scenario.until(() => scenario.state.stage === 'tally')
  const before = scenario.run.scores[1]
  scenario.step(QUIT)
  scenario.until(() => scenario.state.stage === 'done')
  expect(scenario.run.scores[1] - before).toBe(1000)
})
