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

export const continues = fc.option(
  fc.record({
    credits: fc.constantFrom(0, 1, 2, Infinity),
    offerFor: times(1, 900),
    resetsScore: fc.boolean(),
  }),
  { nil: undefined },
)

/** `callbacks`, and those for the offer and the end of protection. */
export const allCallbacks = (emit) => ({
  ...callbacks(emit),
  onContinueOffer: (event) => emit(`offer${event?.player ?? ''}`),
  onVulnerable: (event) => emit(`vulnerable${event?.player ?? ''}`),
})

export const rules = (respawnDelay, continues = fc.constant(undefined)) =>
  fc.record({
    lives: fc.integer({ min: 1, max: 3 }),
    maxLives: fc.constantFrom(3, 5),
    respawnDelay,
    continues,
    invulnerableFor: fc.oneof(fc.constant(0), times(0, 500)),
    attract: fc.boolean(),
    extraLives: fc.constant({ at: [50], every: 300 }),
  })
