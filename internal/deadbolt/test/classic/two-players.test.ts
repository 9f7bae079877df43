import { expect, test } from 'vitest'
import { choose, IDLE, QUIT } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'
import { FIRE, Scene } from './scene.js'

const PAIR = [
  [40, 104],
  [80, 104],
]
const remaining = ({ run }) => run.lives.map((lives) => lives.remaining)

function knockOut(scene, player) {
  scene.run.lives[player].forfeit()
  scene.until(() => scene.run.lives[player].state === 'over')
}

test('a shot passes through the partner, and scores for the one who fired it', () => {
  const scene = Scene.room({
    players: PAIR,
    robots: [
      ['sentry', 150, 104],
      ['drone', 200, 80],
    ],
    frozen: true,
  })
  scene.until('robot-destroyed', FIRE)
  expect(scene.run.scores).toEqual([100, 0])
  expect(remaining(scene)).toEqual([3, 3])
})

test("partners' shots do not stop each other", () => {
  const scene = Scene.room({
    players: [
      [40, 104],
      [40, 104],
    ],
  })
  scene.wait(10, FIRE, FIRE)
  expect(scene.room.shots).toHaveLength(2)
})

test('one who dies comes back at the door, safe for two seconds, while the other plays on', () => {
  const scene = Scene.room({ players: PAIR })
  scene.kill(0)
  scene.until('player-spawned')
  expect(remaining(scene)).toEqual([2, 3])
  expect(scene.state.players.map(({ x }) => x)).toEqual([px(18), px(80)])
  expect(scene.of('room-started')).toEqual([])
  expect(scene.until(() => !scene.run.lives[0].invulnerable)).toBe(120)
})

test('the room restarts, for both at once, only if both are down', () => {
  const scene = Scene.room({ players: PAIR })
  scene.kill(0)
  scene.wait(60)
  scene.kill(1)
  scene.until('player-spawned')
  expect(scene.of('player-spawned')).toHaveLength(2)
  expect(scene.of('room-started')).toHaveLength(1)
})

test('either takes both to the next room, even a partner between lives', () => {
  const scene = Scene.room({ players: PAIR })
  scene.kill(0)
  scene.leave({ player: 1 })
  expect(scene.run.lives.map(({ state }) => state)).toEqual(['alive', 'alive'])
  expect(scene.state.players).toMatchObject([
    { x: px(18), y: px(95) },
    { x: px(18), y: px(113) },
  ])
})

test("both get the room's bonus, and share the points for a world kill", () => {
  const scene = Scene.room({ players: PAIR, robots: [['gunner', 200, 3]], frozen: true })
  scene.step()
  expect(scene.run.scores).toEqual([75 + 10, 75 + 10])
})

test('one who is out earns nothing more, and the game ends when both are', () => {
  const scene = Scene.room({ players: PAIR, robots: [['gunner', 200, 80]], frozen: true })
  knockOut(scene, 0)
  scene.shoot('robot', 9, 190, 80, 1)
  scene.until('room-cleared')
  expect(scene.run.scores).toEqual([0, 160])
  expect(scene.state.over).toBe(false)
  knockOut(scene, 1)
  scene.wait(2)
  expect(scene.state.over).toBe(true)
})

test('the higher score sets the difficulty', () => {
  const scene = Scene.room({ players: PAIR })
  scene.state.players[1].score = 6000
  scene.leave()
  expect(scene.room.level).toBe(5)
})

test('a wrong answer locks out that player alone', () => {
  const scene = Scene.lock({ players: 2 })
  const before = scene.run.scores
  scene.step(choose((scene.answer + 1) % 5))
  scene.crack()
  scene.step(IDLE, choose((scene.answer + 1) % 5))
  expect(scene.run.lock.state.verdict).toBeNull()
  scene.step(IDLE, choose(scene.answer))
  expect(scene.run.scores).toEqual([before[0], before[1] + 200])
})

test('only a living player has a cursor', () => {
  const scene = Scene.room({ players: PAIR })
  knockOut(scene, 0)
  for (let room = 0; room < 3; room++) scene.leave({ player: 1 })
  expect(scene.run.lock.state.seats.map(({ status }) => status)).toEqual(['absent', 'playing'])
})

test.each([
  ['more kills', [1, 2], false, [0, 1000]],
  ['equal kills', [2, 2], false, [0, 0]],
  ['more kills, but the partner out', [1, 2], true, [0, 0]],
])("the tally's bonus for %s", (_, kills, isOut, bonus) => {
  const scene = Scene.lock({ players: 2 })
  scene.run.kills.reset()
  scene.run.kills.record(0, 'lancer', { count: kills[0] })
  scene.run.kills.record(1, 'drone', { count: kills[1] })
  scene.crack()
  if (isOut) scene.run.lives[0].forfeit()
  const before = scene.run.scores
  scene.nextWave()
  expect(scene.run.scores.map((score, player) => score - before[player])).toEqual(bonus)
})

test('ending the game during the tally still pays its bonus', () => {
  const scene = Scene.lock({ players: 2 })
  scene.run.kills.record(1, 'drone', { count: 9 })
  scene.crack()
  scene.until(() => scene.state.stage === 'tally')
  const before = scene.run.scores[1]
  scene.step(QUIT)
  scene.until(() => scene.state.stage === 'done')
  expect(scene.run.scores[1] - before).toBe(1000)
})
