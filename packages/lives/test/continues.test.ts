import { expectRefusal, throughJson } from '@retro/core/testing/time-laws'
import { describe, expect, test } from 'vitest'
import { LifeManager, Turns } from '../src/index.js'
import storedV2 from './fixtures/snapshots-v2.json'
import { allCallbacks } from './logged.js'

function started(Class, options) {
  const log = []
  const game = new Class({
    lives: 1,
    respawnDelay: 1000,
    ...options,
    ...allCallbacks((event) => log.push(event)),
  })
  game.start()
  log.length = 0
  return { game, heard: () => log.splice(0).join(' ') }
}

describe('LifeManager', () => {
  test('a continue between the last death and game over counts, and one with lives left does not', () => {
    const { game, heard } = started(LifeManager, {})
    expect(game.continue()).toBe(false)
    game.die()
    expect([game.continue(2), game.continue(), heard(), game.remaining]).toEqual([
      true,
      false,
      'death spawn',
      2,
    ])
  })

  test('each continue spends a credit, and with none there is no offer', () => {
    const { game, heard } = started(LifeManager, { continues: { credits: 1 } })
    game.die()
    game.update(3500)
    expect([heard(), game.state, game.offerRemaining]).toEqual(['death offer', 'offered', 7500])
    expect([game.continue(), game.credits, game.offerRemaining]).toEqual([true, 0, 0])
    game.die()
    game.update(1000)
    expect([heard(), game.continue()]).toEqual(['spawn death over', false])
    game.addCredits(2)
    expect([game.continue(), game.state]).toEqual([true, 'alive'])
    game.start()
    expect(game.credits).toBe(1)
  })

  test.each([
    ['runs out', (game) => game.update(500)],
    ['is turned down', (game) => game.next()],
  ])('the game is over when the offer %s, whatever canSpawn says', (_, end) => {
    const { game, heard } = started(LifeManager, {
      continues: { credits: 1, offerFor: 500 },
      canSpawn: () => false,
    })
    game.die()
    game.update(1000)
    game.add()
    end(game)
    expect([heard(), game.state, game.credits]).toEqual(['death offer over', 'over', 1])
  })

  test('start(0) makes no offer', () => {
    const { game, heard } = started(LifeManager, { continues: { credits: 1 } })
    game.start(0)
    expect(heard()).toBe('over')
  })

  test.each([
    [true, 2],
    [false, 1],
  ])('with resetsScore %s, reaching the score again leaves %d lives', (resetsScore, lives) => {
    const { game } = started(LifeManager, {
      continues: { credits: 1, resetsScore },
      extraLives: { at: [100] },
    })
    game.reportScore(100)
    game.forfeit()
    game.continue()
    game.reportScore(100)
    expect(game.remaining).toBe(lives)
  })

  test('a forced death takes one life from a protected player, and only the end of protection is announced', () => {
    const { game, heard } = started(LifeManager, { lives: 3, invulnerableFor: 2000 })
    expect([game.die(), game.die({ force: true }), game.die({ force: true })]).toEqual([false, true, false])
    game.update(2999)
    expect([heard(), game.remaining]).toEqual(['death spawn', 2])
    game.update(1)
    game.update(5000)
    expect(heard()).toBe('vulnerable')
    expectRefusal(game, () => game.die(true), TypeError, 'options must be an object, got true')
  })

  test.each([LifeManager, Turns])('endless lives and credits survive JSON', (Class) => {
    const options = { lives: Infinity, continues: { credits: Infinity } }
    const { game } = started(Class, options)
    game.die()
    const copy = new Class(options)
    copy.restore(throughJson(game.snapshot()))
    copy.next()
    const remaining = Class === Turns ? copy.remaining(0) : copy.remaining
    expect([remaining, copy.credits, copy.state]).toEqual([Infinity, Infinity, 'alive'])
    expect(() => new Class().restore(game.snapshot())).toThrow(/remaining must be/)
  })

  test('a listener hears of a death whose callback throws', () => {
    const game = new LifeManager({ onDeath: () => JSON.parse('') })
    game.start()
    const seen = []
    game.subscribe(() => seen.push(game.remaining))
    expect(() => game.die()).toThrow(SyntaxError)
    expect(seen).toEqual([2])
  })
})

describe('Turns', () => {
  test('play waits for each offer, and the players share the credits', () => {
    const { game, heard } = started(Turns, { continues: { credits: 1 } })
    game.die()
    game.update(1000)
    expect([heard(), game.state, game.continue(1)]).toEqual(['death0 offer0', 'offered', false])
    expect([game.continue(0, 2), heard(), game.remaining(0)]).toEqual([true, 'turn1 spawn1', 2])
    game.die()
    game.update(1000)
    expect(heard()).toBe('death1 over1 turn0 spawn0')
  })

  test('a player whose offer has run out can join again, without disturbing the other', () => {
    const { game, heard } = started(Turns, { continues: { credits: 1, offerFor: 500 } })
    game.die()
    game.update(1500)
    expect(heard()).toBe('death0 offer0 over0 turn1 spawn1')
    expect([game.continue(0), heard(), game.current]).toEqual([true, '', 1])
    game.die()
    game.update(1000)
    expect(heard()).toBe('death1 over1 turn0 spawn0')
  })

  test('a continue after all are out brings back that player alone', () => {
    const { game, heard } = started(Turns, { attract: true })
    for (const _ of [0, 1]) {
      game.die()
      game.next()
    }
    heard()
    expect([game.continue(0), heard(), game.over, game.remaining(1)]).toEqual([
      true,
      'turn0 spawn0',
      false,
      0,
    ])
  })
})

test.each([LifeManager, Turns])('without the option continues, credits bring no offer: %o', (Class) => {
  const { game } = started(Class, { players: 1 })
  game.addCredits(1)
  game.die()
  game.update(1000)
  expect(game.state).toBe('over')
})

test.each([
  ['LifeManager', LifeManager],
  ['Turns', Turns],
])('a snapshot of a %s is of version 2, and keeps its credits', (name, Class) => {
  const game = new Class({ lives: 1, continues: {} })
  expect(game.snapshot().version).toBe(2)
  game.restore(storedV2[name])
  expect([game.state, game.credits, game.offerRemaining]).toEqual(['offered', 2, 7500])
  expect(game.snapshot().version).toBe(2)
})
