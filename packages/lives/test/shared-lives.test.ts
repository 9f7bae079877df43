import {
  call,
  expectDamageRefused,
  expectRefusal,
  SEEDED,
  testTimeLaws,
  throughJson,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SharedLives } from '../src/index.js'
import { allCallbacks, rules } from './logged.js'

const PLAYERS = [0, 1, 2]
const player = fc.constantFrom(...PLAYERS)
const teamRules = (delay) =>
  rules(delay).map((options) => ({ ...options, lives: 3, attract: false, players: 3 }))
const view = (team) => [
  team.remaining,
  team.reserve,
  team.over,
  ...PLAYERS.map((each) => [team.stateOf(each), team.invulnerableRemaining(each)]),
]
const calls = fc.oneof(
  { weight: 6, arbitrary: call('die', player, fc.record({ force: fc.boolean() })) },
  fc.oneof(call('next', player), call('start'), call('continue'), call('rewind')),
  fc.oneof(call('add', fc.nat(3)), call('reportScore', fc.nat(1000)), call('protect', player, times(1, 900))),
)

testTimeLaws({
  setups: teamRules(times(1, 800)),
  create(options, emit) {
    const team = new SharedLives({ ...options, ...allCallbacks(emit) })
    team.start()
    team.die(1, { force: true })
    team.add(1)
    return team
  },
  calls,
  view,
  watched: view,
})

function started(options) {
  const log = []
  const team = new SharedLives({
    respawnDelay: 1000,
    ...options,
    ...allCallbacks((event) => log.push(event)),
  })
  team.start()
  return { team, heard: () => log.splice(0).join(' ') }
}

test('the pool counts the lives in play, and each player has their own delay and protection', () => {
  const { team, heard } = started({ lives: 5, invulnerableFor: 100 })
  expect([heard(), team.remaining, team.reserve, team.die(0)]).toEqual(['spawn0 spawn1', 5, 3, false])
  team.update(100)
  team.die(1)
  team.update(50)
  team.die(0)
  team.update(1060)
  expect(heard()).toBe('vulnerable0 vulnerable1 death1 death0 spawn1 spawn0 vulnerable1')
  expect([team.remaining, team.invulnerable(1), team.invulnerableRemaining(0)]).toEqual([3, false, 40])
})

test('with no spare life they wait, and the longest waiting comes back when one is earned', () => {
  const { team, heard } = started({ players: 3, lives: 3, extraLives: { at: [500] } })
  team.die(2)
  team.die(0)
  team.update(5000)
  expect([heard(), team.stateOf(2)]).toEqual(['spawn0 spawn1 spawn2 death2 death0', 'waiting'])
  team.reportScore(500)
  expect([heard(), team.stateOf(0)]).toEqual(['extra spawn2', 'waiting'])
})

test('the game is over after the last death’s delay, unless a life is earned in it', () => {
  const { team, heard } = started({ lives: 2 })
  team.die(0)
  team.update(600)
  team.die(1)
  team.update(999)
  team.add()
  expect(heard()).toBe('spawn0 spawn1 death0 death1 extra spawn0')
  team.die(0)
  team.update(1000)
  team.add()
  expect([heard(), team.over, team.stateOf(1)]).toEqual(['death0 over', true, 'over'])
  expect([team.continue(1), team.continue(), heard()]).toEqual([true, false, 'spawn1'])
})

test('two hits in one frame cost one life, with no delay and an extra life between them', () => {
  const { team } = started({ lives: 5, respawnDelay: 0 })
  team.die(0)
  team.add()
  expect([team.die(0), team.remaining]).toEqual([false, 5])
  team.update(0)
  expect(team.stateOf(0)).toBe('alive')
})

test('a player whom canSpawn holds back keeps their claim to the life', () => {
  let clear = false
  const { team, heard } = started({ lives: 3, canSpawn: ({ player }) => clear || player === 1 })
  team.die(0)
  team.die(1)
  heard()
  team.update(2000)
  clear = true
  team.update(0)
  expect(heard()).toBe('spawn0')
})

test('it keeps its counts and can be saved, whatever its callbacks do, and zero delays do not loop', () => {
  const actions = fc.array(fc.oneof(calls, call('update', fc.nat(600))), { maxLength: 60, size: 'max' })
  fc.assert(
    fc.property(
      teamRules(fc.constantFrom(0, 200, Infinity)),
      actions,
      fc.array(calls),
      (options, outer, inner) => {
        const pending = [...inner]
        const perform = ([name, ...args]) => (name === 'rewind' ? team.restore(start) : team[name](...args))
        function inspect() {
          expect(team.reserve).toBeGreaterThanOrEqual(0)
          twin.restore(throughJson(team.snapshot()))
          if (pending.length > 0) perform(pending.pop())
        }
        const team = new SharedLives({ ...options, ...allCallbacks(inspect) })
        const twin = new SharedLives(options)
        const start = team.snapshot()
        for (const action of outer) perform(action)
        inspect()
      },
    ),
    SEEDED,
  )
  const doomed = new SharedLives({ lives: Infinity, onSpawn: ({ player }) => doomed.die(player) })
  doomed.start()
  doomed.update(1000)
  expect([doomed.stateOf(0), throughJson(doomed.snapshot()).remaining]).toEqual(['waiting', -1])
})

test('refuses bad arguments and damaged snapshots', () => {
  const { team } = started({})
  team.die(0)
  expect(() => new SharedLives({ attract: true })).toThrow(/^attract must be left out/)
  expectRefusal(team, () => team.die(2), RangeError, 'player must be a whole number from 0 to 1, got 2')
  expectRefusal(
    team,
    () => team.restore({ ...team.snapshot(), queue: [1] }),
    RangeError,
    /^snapshot.queue\[0\]/,
  )
  expectDamageRefused(team, team.snapshot())
})

test.each([
  [{ players: 2 }, 3],
  [{ players: 4 }, 4],
  [{ players: 100 }, 100],
  [{ players: 6, maxLives: 5 }, 5],
  [{ players: 4, lives: 2 }, 2],
])('the pool of %j starts with %d lives, and each has a player', (options, lives) => {
  const spawned = []
  const team = new SharedLives({ ...options, onSpawn: ({ player }) => spawned.push(player) })
  team.start()
  expect([team.remaining, spawned.length]).toEqual([lives, Math.min(lives, options.players)])
})
