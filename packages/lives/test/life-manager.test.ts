import {
  call,
  expectDamageRefused,
  expectRefusal,
  framesUntil,
  RATES,
  testTimeLaws,
  times,
} from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { LifeManager } from '../src/index.js'
import stored from './fixtures/snapshots-v1.json'
import { allCallbacks, continues, logged, lose, rules } from './logged.js'

function started(options = {}, on = {}) {
  const made = logged(LifeManager, options, on)
  made.game.start()
  made.heard()
  return made
}

const view = (game) => [game.state, game.remaining, game.reserve, game.invulnerableRemaining]
const readings = (game) => [...view(game), game.credits, game.offerRemaining]

testTimeLaws({
  setups: rules(times(1, 800), continues),
  create(options, emit) {
    const game = new LifeManager({ ...options, ...allCallbacks(emit) })
    game.start()
    game.forfeit()
    game.add(options.lives - 1)
    return game
  },
  calls: fc.oneof(
    { weight: 6, arbitrary: call('die', fc.record({ force: fc.boolean() })) },
    call('addCredits'),
    fc.oneof(call('next'), call('forfeit'), call('start'), call('continue'), call('rewind')),
    fc.oneof(call('add', fc.nat(3)), call('reportScore', fc.nat(1000)), call('protect', times(0, 900))),
  ),
  view: readings,
  watched: readings,
})

describe('a game', () => {
  test('does nothing until it is started', () => {
    const { game, heard } = logged(LifeManager)
    game.update(60_000)
    expect([game.die(), heard(), view(game)]).toEqual([false, '', ['waiting', 3, 3, 0]])
    game.start()
    expect([heard(), view(game)]).toEqual(['spawn', ['alive', 3, 2, 0]])
  })

  test('takes one life for two hits in one frame', () => {
    const { game } = started()
    expect([game.die(), game.die(), game.remaining]).toEqual([true, false, 2])
  })

  test('ends once', () => {
    const { game, heard } = started()
    lose(game, 5)
    game.add()
    game.update(1000)
    expect([heard(), view(game)]).toEqual(['death spawn death spawn death over', ['over', 0, 0, 0]])
  })

  test('is saved by a life earned after the last death', () => {
    const { game, heard } = started({ lives: 1, extraLives: { at: [100] } })
    game.die()
    game.reportScore(100)
    game.update(0)
    expect(heard()).toBe('death extra spawn')
  })

  test('is lost by forfeit, protected or not, after the usual delay', () => {
    const { game, heard } = started({ invulnerableFor: 1000, respawnDelay: 500 })
    game.forfeit()
    game.forfeit()
    game.update(499)
    expect([heard(), view(game)]).toEqual(['death', ['waiting', 0, 0, 0]])
    game.update(1)
    expect(heard()).toBe('over')
  })

  test('continues only after game over, with thresholds still paid', () => {
    const { game, heard } = started({ lives: 1, extraLives: { at: [100] } })
    game.reportScore(100)
    game.continue(5)
    lose(game, 2)
    game.continue(2)
    game.reportScore(100)
    expect([heard(), game.remaining]).toEqual(['extra death spawn death over spawn', 2])
    game.start()
    game.reportScore(100)
    expect(heard()).toBe('spawn extra')
  })
})

describe('extra lives', () => {
  test.each([
    ['Space Invaders', { at: [1500] }, [1500]],
    ['Pac-Man', { at: [10_000] }, [10_000]],
    ['Asteroids and Defender', { every: 10_000 }, Array.from({ length: 21 }, (_, n) => (n + 1) * 10_000)],
    ['Galaga', { at: [20_000], every: 70_000 }, [20_000, 70_000, 140_000, 210_000]],
    ['an unsorted list', { at: [900, 300, 900] }, [300, 900]],
    ['a list that overlaps the multiples', { at: [140_000], every: 70_000 }, [140_000, 210_000]],
  ])('of %s', (_, extraLives, scores) => {
    const paidAt = []
    let score = 0
    const game = new LifeManager({ extraLives, onExtraLife: () => paidAt.push(score) })
    for (; score < 220_000; score += 10) game.reportScore(score)
    expect(paidAt).toEqual(scores)
  })

  test.each([
    [[19_999], 0],
    [[20_000], 1],
    [[0, 40_000], 2],
    [[20_000, -50, 20_000], 1],
    [[Number.MAX_VALUE], 96],
  ])('each 20,000, at the scores %j, are %d', (scores, extra) => {
    const { game } = started({ extraLives: { every: 20_000 } })
    for (const score of scores) game.reportScore(score)
    expect(game.remaining).toBe(3 + extra)
  })

  test('stay paid through a snapshot, even for a score too large to be exact', () => {
    const { game } = started({ extraLives: { at: [1e18], every: 20_000 } })
    game.reportScore(1e30)
    lose(game, 1)
    game.restore(game.snapshot())
    game.reportScore(1e30)
    expect(game.remaining).toBe(98)
  })

  test('that find no room are lost, silently', () => {
    const { game, heard } = started({ maxLives: 4, extraLives: { every: 100 } })
    game.reportScore(300)
    lose(game, 1)
    game.reportScore(300)
    expect([heard(), game.remaining]).toEqual(['extra death spawn', 3])
  })
})

describe('time', () => {
  test.each(RATES)('at %d Hz, spawns and protection end on the exact frame', (hz) => {
    for (const frames of [1, 2, 3, 7, 59, 120, 10_001]) {
      const { game } = started({ respawnDelay: frames * (1000 / hz), invulnerableFor: frames * (1000 / hz) })
      expect(framesUntil(game, hz, () => game.die())).toBe(frames)
      expect(framesUntil(game, hz, () => game.state === 'alive')).toBe(frames)
      expect(framesUntil(game, hz, () => !game.invulnerable)).toBe(frames)
    }
  })

  test.each(RATES)('at %d Hz, an hour of respawns does not drift', (hz) => {
    let spawns = 0
    function onSpawn() {
      spawns++
      game.die()
    }
    const game = new LifeManager({ attract: true, respawnDelay: 1000 / 3, onSpawn })
    game.start(0)
    expect(framesUntil(game, hz, () => spawns > 10_800)).toBe(Math.round(hz * 3600))
  })

  test('after the spawn counts against protection, which protect never shortens', () => {
    const { game } = started({ respawnDelay: 500, invulnerableFor: 2000 })
    game.update(2000)
    game.die()
    game.protect(9000)
    game.update(800)
    game.protect(100)
    expect(game.invulnerableRemaining).toBe(1700)
    game.protect(3000)
    expect(game.invulnerableRemaining).toBe(3000)
  })

  test('never respawns with a delay of Infinity, before or after a restore', () => {
    const { game, heard } = started({ respawnDelay: Infinity })
    game.die()
    game.restore(JSON.parse(JSON.stringify(game.snapshot())))
    game.update(Number.MAX_VALUE)
    expect(heard()).toBe('death')
  })

  test('canSpawn holds back update, but neither next nor game over', () => {
    let clear = false
    const { game, heard } = started({ canSpawn: () => clear })
    game.die()
    game.update(5000)
    expect(heard()).toBe('death')
    clear = true
    game.update(0)
    clear = false
    lose(game, 1)
    game.die()
    game.update(0)
    expect(heard()).toBe('spawn death spawn death over')
  })
})

describe('attract mode', () => {
  test('follows game over at once, and costs and earns nothing', () => {
    const { game, heard } = started({ lives: 1, attract: true, respawnDelay: 100, extraLives: { every: 1 } })
    lose(game, 1)
    game.reportScore(50)
    game.protect(1000)
    game.die()
    expect([heard(), game.state]).toEqual(['death over zombie death', 'over'])
    game.update(100)
    expect([heard(), view(game)]).toEqual(['zombie', ['zombie', 0, 0, 0]])
  })

  test('is booted into by start(0), with no game over', () => {
    const { game, heard } = logged(LifeManager, { attract: true })
    game.start(0)
    expect(heard()).toBe('zombie')
  })

  test.each(['start', 'continue'])('does not begin if onGameOver calls %s', (method) => {
    const { game, heard } = started({ lives: 1, attract: true }, { over: (self) => self[method]() })
    lose(game, 1)
    expect([heard(), game.state]).toEqual(['death over spawn', 'alive'])
  })
})

describe('a callback', () => {
  test('that begins a zero delay waits for the next update', () => {
    const { game, heard } = started({}, { spawn: (self) => self.die() })
    game.update(1000)
    expect(heard()).toBe('spawn death')
  })

  test('that saves or throws between extra lives loses none', () => {
    const on = { extra: () => expect.unreachable('from a callback') }
    const { game } = started({}, on)
    expect(() => game.add(3)).toThrow('from a callback')
    const copy = logged(LifeManager)
    copy.game.restore(game.snapshot())
    copy.game.update(0)
    expect([copy.heard(), copy.game.remaining]).toEqual(['extra extra', 6])
  })

  test('that restarts carries no extra life into the new game', () => {
    const { game, heard } = started({ extraLives: { every: 10 } }, { extra: (self) => self.start() })
    game.reportScore(50)
    expect([heard(), game.remaining]).toEqual(['extra spawn', 3])
  })

  test('that restores the moment before itself does not loop', () => {
    const on = {}
    const { game, heard } = started({}, on)
    game.die()
    const saved = game.snapshot()
    on.spawn = () => game.restore(saved)
    game.update(1000)
    expect(heard()).toBe('death spawn')
  })
})

describe('bad input', () => {
  test.each([
    [null, TypeError, 'options must be an object, got null'],
    [{ lives: 2.5 }, RangeError, 'lives must be a whole number from 0 to 99, got 2.5'],
    [{ lives: '3' }, TypeError, 'lives must be a whole number from 0 to 99, got "3"'],
    [{ lives: 6, maxLives: 5 }, RangeError, 'lives must be a whole number from 0 to 5, got 6'],
    [{ maxLives: 0 }, RangeError, 'maxLives must be a whole number of 1 or more, got 0'],
    [{ respawnDelay: -1 }, RangeError, 'respawnDelay must be'],
    [{ invulnerableFor: Infinity }, RangeError, 'invulnerableFor must be'],
    [{ attract: 1 }, TypeError, 'attract must be true or false, got 1'],
    [{ extraLives: [10_000] }, TypeError, 'extraLives must be an object, got an array'],
    [{ extraLives: { at: 10_000 } }, TypeError, 'extraLives.at must be an array, got 10000'],
    [{ extraLives: { at: [0] } }, RangeError, 'extraLives.at must be'],
    [{ extraLives: { every: 0 } }, RangeError, 'extraLives.every must be'],
    [{ canSpawn: true }, TypeError, 'canSpawn must be a function, got true'],
  ])('the options %j', (options, type, message) => {
    expect(() => new LifeManager(options)).toThrow(type)
    expect(() => new LifeManager(options)).toThrow(message)
  })

  test('changes nothing', () => {
    const { game } = started()
    game.die()
    for (const [method, value] of [
      ['start', 100],
      ['continue', 0],
      ['add', -1],
      ['add', 0.5],
      ['protect', -1],
    ]) {
      expectRefusal(game, () => game[method](value), RangeError, `, got ${value}`)
    }
    expectRefusal(
      game,
      () => game.reportScore(Number.NaN),
      RangeError,
      'total must be a finite number, got NaN',
    )
    expectDamageRefused(game, stored.lifeManager)
    for (const change of [
      { state: 'dead' },
      { state: 'over' },
      { state: 'alive', remaining: 0 },
      { remaining: 100 },
    ]) {
      expectRefusal(game, () => game.restore({ ...stored.lifeManager, ...change }), RangeError, /^snapshot\./)
    }
  })
})

test('opens a version 1 snapshot', () => {
  const { game, heard } = logged(LifeManager, { extraLives: { every: 100 } })
  game.restore(stored.lifeManager)
  game.update(399)
  game.reportScore(200)
  game.update(1)
  expect([heard(), game.remaining]).toEqual(['extra spawn', 3])
})

test('one options object can be changed and used again for each player', () => {
  const spawned = []
  const options = {}
  const games = [0, 1].map((player) => {
    options.onSpawn = () => spawned.push(player)
    return new LifeManager(options)
  })
  for (const game of games) game.start()
  expect(spawned).toEqual([0, 1])
})

test('a message names a function without printing its source', () => {
  expect(() => new LifeManager({ lives: () => 3 })).toThrow(/got a function$/)
})
