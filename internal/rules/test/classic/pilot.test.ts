import { expect, test } from 'vitest'
import { Pilot } from '../../src/pilot/pilot.js'
import { playOut } from '../../src/pilot/play-out.js'
import { EXPERT } from '../../src/pilot/skills.js'
import { RIGHT, Scenario } from './scenario.js'

test('the pilot plays through rooms, lock and tally into the second wave', () => {
  const stages = []
  const { run } = playOut({
    seed: 'pilot',
    skills: [EXPERT],
    until: ({ state }) => state.wave === 2,
    onTick: ({ state }) => stages.at(-1) === state.stage || stages.push(state.stage),
  }).game
  expect(stages.slice(0, 9)).toEqual([
    'room',
    'scroll',
    'room',
    'scroll',
    'room',
    'scroll',
    'lock',
    'tally',
    'room',
  ])
  expect(run.state).toMatchObject({ wave: 2, wardenEarly: false })
  expect(run.scores[0]).toBeGreaterThan(2000)
})

test('the pilot dodges a shot that would hit one who walks straight on', () => {
  const deaths = [() => RIGHT, (run) => new Pilot().next(run)].map((play) => {
    const scenario = Scenario.room({ players: [[150, 104]] })
    scenario.shoot('robot', 0, 100, 104, 1)
    for (let tick = 0; tick < 60; tick++) {
      const input = play(scenario.run)
      scenario.run.state.tick = -1
      scenario.step(input)
    }
    return scenario.of('player-died').length
  })
  expect(deaths).toEqual([1, 0])
})

test('the zombie plays on for ever: it finds doors, is replaced when it dies and earns nothing', () => {
  const scenario = new Scenario({ attract: true })
  const pilot = new Pilot()
  for (let tick = 0; tick < 10 * 60 * 60; tick++) scenario.step(pilot.next(scenario.run))
  expect(scenario.of('room-left').length).toBeGreaterThan(20)
  expect(scenario.of('robot-destroyed').filter(({ by }) => by === 0).length).toBeGreaterThan(100)
  expect(scenario.of('player-died').length).toBeGreaterThan(3)
  expect(scenario.of('game-over')).toEqual([])
  expect(scenario.run.scores).toEqual([0])
})
