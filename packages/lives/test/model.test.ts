import { call, SEEDED, throughJson } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { LifeManager, Turns } from '../src/index.js'
import { allCallbacks, continues, logged, rules } from './logged.js'

/** The rules as plainly as they can be put: whole milliseconds, one at a time, and callbacks that only listen. */
function model({ lives, maxLives, respawnDelay, invulnerableFor, attract }) {
  const log = []
  const playing = () => self.state === 'waiting' || self.state === 'alive'
  const become = (state, event, wait = Infinity, shield = 0) => {
    Object.assign(self, { state, wait, shield })
    if (event) log.push(event)
  }
  const self = {
    log,
    state: 'waiting',
    remaining: lives,
    wait: Infinity,
    shield: 0,
    best: 0,
    start(count) {
      Object.assign(self, { remaining: count, best: 0 })
      become(count === 0 && attract ? 'over' : 'waiting')
      self.next()
    },
    continue(count) {
      if (self.remaining > 0) return false
      self.remaining = count
      become('alive', 'spawn', Infinity, invulnerableFor)
      return true
    },
    next() {
      if (self.state === 'waiting' && self.remaining > 0) become('alive', 'spawn', Infinity, invulnerableFor)
      if (self.state === 'waiting') become('over', 'over')
      if (self.state === 'over' && attract) become('zombie', 'zombie')
    },
    die() {
      if (self.state === 'zombie') become('over', 'death', respawnDelay)
      else if (self.state !== 'alive' || self.shield > 0) return false
      else {
        self.remaining--
        become('waiting', 'death', respawnDelay)
      }
      return true
    },
    forfeit() {
      self.shield = 0
      self.die()
      self.remaining = 0
    },
    protect(ms) {
      if (self.state === 'alive') self.shield = Math.max(self.shield, ms)
    },
    add(count) {
      for (let left = count; left > 0 && playing() && self.remaining < maxLives; left--) {
        self.remaining++
        log.push('extra')
      }
    },
    reportScore(total) {
      while (playing() && self.best < total) if (++self.best === 50 || self.best % 300 === 0) self.add(1)
    },
    update(dt) {
      if (self.wait === 0) self.next()
      for (let ms = 0; ms < dt; ms++) {
        self.shield = Math.max(0, self.shield - 1)
        if (--self.wait === 0) self.next()
      }
    },
  }
  return self
}

const wholeRules = rules(fc.constantFrom(0, 1, 200, Infinity)).map((options) => ({
  ...options,
  invulnerableFor: Math.round(options.invulnerableFor),
}))
const shared = [
  { weight: 5, arbitrary: call('die') },
  { weight: 3, arbitrary: call('next') },
  call('start', fc.nat(3)),
  call('forfeit'),
  call('protect', fc.nat(500)),
]
const update = { weight: 4, arbitrary: call('update', fc.nat(600)) }
const solo = [
  ...shared,
  call('continue', fc.integer({ min: 1, max: 3 })),
  call('add', fc.nat(3)),
  call('reportScore', fc.nat(1500)),
]
const byPlayer = [
  ...shared,
  call('continue', fc.nat(2)),
  call('add', fc.nat(2), fc.nat(3)),
  call('reportScore', fc.nat(2), fc.nat(1500)),
]
const sequence = (...calls) => fc.array(fc.oneof(...calls), { maxLength: 80, size: 'max' })

test('LifeManager does what the model does', () => {
  fc.assert(
    fc.property(wholeRules, sequence(update, ...solo), (options, calls) => {
      const { game, heard } = logged(LifeManager, options)
      const plain = model(options)
      for (const [name, ...args] of calls) {
        expect([
          game[name](...args),
          heard(),
          game.state,
          game.remaining,
          game.invulnerableRemaining,
        ]).toEqual([
          plain[name](...args),
          plain.log.splice(0).join(' '),
          plain.state,
          plain.remaining,
          plain.shield,
        ])
      }
    }),
    SEEDED,
  )
})

test('Turns with one player does what the model does', () => {
  fc.assert(
    fc.property(wholeRules, sequence(update, ...solo), (options, calls) => {
      const { game, heard } = logged(Turns, { ...options, players: 1 })
      const plain = model(options)
      for (const [name, ...args] of calls) {
        game[name](...(['add', 'reportScore', 'continue'].includes(name) ? [0, ...args] : args))
        plain[name](...args)
        const events = heard().replace(/turn0 | all-out|0/g, '')
        expect([events, game.state, game.remaining(0)]).toEqual([
          plain.log.splice(0).join(' '),
          plain.state,
          plain.remaining,
        ])
      }
    }),
    SEEDED,
  )
})

test.each([
  ['LifeManager', LifeManager, solo, (game) => [game.remaining]],
  ['Turns', Turns, byPlayer, (game) => [0, 1, 2].map((player) => game.remaining(player))],
])('%s keeps its counts and ends each game once, whatever its callbacks do', (_, Class, calls, counts) => {
  const reactions = sequence(...calls, call('throw'), call('save'), call('load'))
  fc.assert(
    fc.property(
      rules(fc.constantFrom(0, 1, 200, Infinity), continues),
      sequence(update, ...calls),
      reactions,
      (options, outer, inner) => {
        const thrown = new Error('from a callback')
        const pending = [...inner]
        const faults = []
        let endings = new Set()
        const save = () => ({ snapshot: throughJson(game.snapshot()), endings: new Set(endings) })
        function perform([name, ...args]) {
          if (name === 'throw') throw thrown
          if (name === 'start' || name === 'continue') endings = new Set()
          if (name === 'load') endings = new Set(saved.endings)
          if (name === 'save') saved = save()
          else if (name === 'load') game.restore(saved.snapshot)
          else game[name](...args)
        }
        function inspect(event = '') {
          if (counts(game).some((count) => count < 0 || count > options.maxLives)) faults.push('a count')
          if (endings.has(event)) faults.push(`a second ${event}`)
          if (/over|all-out/.test(event)) endings.add(event)
          // restore checks that state and counts agree.
          twin.restore(throughJson(game.snapshot()))
          if (event && pending.length > 0) perform(pending.pop())
        }
        const canSpawn = () => {
          inspect('asked')
          return pending.length % 3 !== 1
        }
        const game = new Class({ ...options, players: 3, canSpawn, ...allCallbacks(inspect) })
        const twin = new Class({ ...options, players: 3 })
        let saved = save()
        for (const each of outer) {
          try {
            perform(each)
          } catch (error) {
            if (error !== thrown) throw error
          }
          inspect()
        }
        // It is never stuck.
        pending.length = 0
        game.next()
        expect([faults, game.state === 'waiting']).toEqual([[], false])
      },
    ),
    { ...SEEDED, numRuns: 1000 },
  )
})
