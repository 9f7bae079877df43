import { expect, test } from 'vitest'
import { LifeManager, Turns } from '../src/index.js'
import released from './fixtures/released.json'

test.each([
  ['LifeManager', LifeManager, (game) => game.remaining],
  ['Turns', Turns, (game) => game.remaining(game.current)],
])('a %s that 0.1.0 saved goes on as it did', (name, Class, remaining) => {
  const game = new Class(released.options)
  game.restore(released[name].snapshot)
  for (const expected of released[name].later) {
    game.update(700)
    game.die()
    expect([game.state, remaining(game), game.invulnerableRemaining]).toEqual(expected)
  }

  const withCredits = new Class({ ...released.options, continues: { credits: 2 } })
  withCredits.restore(released[name].snapshot)
  expect(withCredits.credits).toBe(2)
})
