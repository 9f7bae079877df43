import { defineRules } from '@retro/replay'
import { Game, INPUT, TIME_LIMIT } from './game.js'
import { isShip } from './ships.js'

export const rules = defineRules({
  name: 'rocks 1',
  input: INPUT,
  maxSteps: TIME_LIMIT,
  start({ seed, player, options: ship = 'dart' }) {
    if (!isShip(ship)) throw new RangeError('There is no such ship.')
    return new Game(seed, player, ship)
  },
})
