import { times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'

/** Callbacks that pass `emit` a word for each event, followed by the player if there is one. */
export function callbacks(emit) {
  const say = (word, event) => emit(word + (event?.player ?? ''))
  return {
    onSpawn: (event) => say(event.zombie ? 'zombie' : 'spawn', event),
    onDeath: (event) => say('death', event),
    onGameOver: (event) => say('over', event),
    onExtraLife: (event) => say('extra', event),
    onTurn: (event) => say('turn', event),
    onAllOut: () => emit('all-out'),
  }
}

/** Builds a `Class`. `heard()` gives its events since the last call; `on` holds what to do at each. */
export function logged(Class, options = {}, on = {}) {
  const log = []
  const game = new Class({
    ...options,
    ...callbacks((event) => {
      log.push(event)
      on[event]?.(game)
    }),
  })
  return { game, heard: () => log.splice(0).join(' ') }
}

export function lose(game, lives) {
  for (let life = 0; life < lives; life++) {
    game.die()
    game.next()
  }
}

export const rules = (respawnDelay) =>
  fc.record({
    lives: fc.integer({ min: 1, max: 3 }),
    maxLives: fc.constantFrom(3, 5),
    respawnDelay,
    invulnerableFor: fc.oneof(fc.constant(0), times(0, 500)),
    attract: fc.boolean(),
    extraLives: fc.constant({ at: [50], every: 300 }),
  })
