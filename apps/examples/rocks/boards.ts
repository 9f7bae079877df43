import { replayed, type ServerConfig } from '@retro/server'
import { rules } from './rules/rules.js'
import { isShip } from './rules/ships.js'

export default {
  boards: [
    {
      name: 'daily',
      periods: ['day'],
      tieBreak: 'lowest',
      accept: replayed(rules, { daily: true, options: isShip }),
    },
  ],
} satisfies ServerConfig
