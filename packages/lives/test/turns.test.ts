import { call, expectDamageRefused, expectRefusal, testTimeLaws, times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Turns } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'
import { allCallbacks, continues, logged, lose, rules } from './logged.js'

function started(options = {}, on = {}) {
  const made = logged(Turns, options, on)
  made.game.start()
  made.heard()
  return made
}

const readings = (game) => [
  game.state,
  game.current,
  game.remaining(0),
  game.remaining(1),
  game.invulnerableRemaining,
  game.credits,
  game.offerRemaining,
]

testTimeLaws({
  setups: fc.tuple(rules(times(1, 800), continues), fc.nat(1)),
  create([options, alreadyOut], emit) {
    const game = new Turns({ ...options, ...allCallbacks(emit) })
    game.start()
    game.forfeit()
    if (alreadyOut) game.next()
    game.forfeit()
    return game
  },
  calls: fc.oneof(
    { weight: 6, arbitrary: call('die', fc.record({ force: fc.boolean() })) },
    call('addCredits'),
    call('continue', fc.nat(1)),
    fc.oneof(call('next'), call('forfeit'), call('start'), call('rewind')),
    fc.oneof(call('add', fc.nat(1), fc.nat(3)), call('reportScore', fc.nat(1), fc.nat(1000))),
  ),
  view: readings,
  watched: readings,
})

test('two players swap at each death, and the survivor plays on alone', () => {
  const { game, heard } = logged(Turns, { lives: 2, extraLives: { at: [1500] } })
  game.start()
  expect([heard(), game.reserve(0), game.reserve(1)]).toEqual(['turn0 spawn0', 1, 2])
  game.reportScore(1, 1500)
  lose(game, 2)
  expect(heard()).toBe('extra1 death0 turn1 spawn1 death1 turn0 spawn0')
  lose(game, 2)
  expect([heard(), game.over]).toEqual(['death0 over0 turn1 spawn1 death1 spawn1', false])
  game.add(0)
  lose(game, 3)
  expect([heard(), game.over, game.remaining(0)]).toEqual(['death1 over1 all-out', true, 0])
})

test('the turn skips those who are out', () => {
  const { game, heard } = started({ players: 3 })
  lose(game, 1)
  game.forfeit()
  game.next()
  lose(game, 2)
  expect(heard()).toBe(
    'death0 turn1 spawn1 death1 over1 turn2 spawn2 death2 turn0 spawn0 death0 turn2 spawn2',
  )
})

test('a life earned after the last death keeps a player in', () => {
  const { game, heard } = started({ lives: 1 })
  game.die()
  game.add(0)
  game.next()
  expect(heard()).toBe('death0 extra0 turn1 spawn1')
})

test('attract mode begins after onAllOut, or at start(0)', () => {
  const { game, heard } = started({ lives: 1, attract: true })
  lose(game, 3)
  expect(heard()).toBe('death0 over0 turn1 spawn1 death1 over1 all-out zombie1 death1 zombie1')
  game.start(0)
  expect([heard(), game.over]).toEqual(['zombie0', true])
})

test('canSpawn is asked about the new player, after onTurn, and holds back no game over', () => {
  const asked = []
  const canSpawn = ({ player }) => asked.push(player) > 2
  const { game, heard } = started({ lives: 1, respawnDelay: 100, invulnerableFor: 0, canSpawn })
  game.die()
  game.update(100)
  game.update(100)
  expect(heard()).toBe('death0 over0 turn1')
  game.update(100)
  expect([heard(), asked]).toEqual(['spawn1', [1, 1, 1]])
})

describe('a callback', () => {
  test.each([
    ['over0', 'death0 over0 turn0 spawn0'],
    ['turn1', 'death0 over0 turn1 turn0 spawn0'],
  ])('that restarts at %s ends the old game there', (event, events) => {
    const { game, heard } = started({ lives: 1 }, { [event]: (self) => self.start() })
    lose(game, 1)
    expect([heard(), game.remaining(0)]).toEqual([events, 1])
  })

  test('that restarts at onAllOut keeps the zombie away', () => {
    const { game, heard } = started(
      { players: 1, lives: 1, attract: true },
      { 'all-out': (self) => self.start() },
    )
    lose(game, 1)
    expect(heard()).toBe('death0 over0 all-out turn0 spawn0')
  })

  test('that calls next repeats nothing', () => {
    const next = (self) => self.next()
    const { game, heard } = started({ lives: 1 }, { over0: next, turn1: next, over1: next, 'all-out': next })
    lose(game, 2)
    expect(heard()).toBe('death0 over0 turn1 spawn1 death1 over1 all-out')
  })

  test('that forfeits at onTurn passes the turn on', () => {
    const { game, heard } = started({}, { turn1: (self) => self.forfeit() })
    lose(game, 1)
    expect(heard()).toBe('death0 turn1 over1 turn0 spawn0')
  })
})

test('bad input changes nothing', () => {
  expect(() => new Turns({ players: 0 })).toThrow('players must be a whole number from 1 to 10000, got 0')
  expect(() => new Turns({ onTurn: 1 })).toThrow('onTurn must be a function, got 1')
  const { game } = started()
  for (const method of ['remaining', 'reserve', 'add', 'reportScore']) {
    expectRefusal(
      game,
      () => game[method](2, 1),
      RangeError,
      'player must be a whole number from 0 to 1, got 2',
    )
  }
  expectRefusal(game, () => game.reportScore(0), TypeError, 'total must be a finite number, got undefined')
  expectDamageRefused(game, stored.turns)
  for (const change of [{ current: 0 }, { state: 'over' }, { step: 'spawn' }, { players: [] }]) {
    expectRefusal(game, () => game.restore({ ...stored.turns, ...change }), RangeError, /^snapshot\./)
  }
})

test('opens a version 1 snapshot', () => {
  const { game, heard } = logged(Turns)
  game.restore(stored.turns)
  expect([game.current, game.invulnerableRemaining, game.die()]).toEqual([1, 250, false])
  game.update(250)
  lose(game, 1)
  expect(heard()).toBe('death1 over1 all-out')
})

test('the players and the callbacks are fixed at construction', () => {
  const heard = []
  const options = { players: 3, onTurn: () => heard.push('first') }
  const game = new Turns(options)
  Object.assign(options, { players: 1, onTurn: () => heard.push('second') })
  game.start()
  expect(heard).toEqual(['first'])
  expect(game.players).toBe(3)
  expect(() => Object.assign(game, { players: 1 })).toThrow(TypeError)
})

test("start(0) with attract runs only the zombie's onSpawn", () => {
  const { game, heard } = logged(Turns, { attract: true })
  game.start(0)
  expect(heard()).toBe('zombie0')
})
