import { checkAmount, checkArray, checkBoolean, checkCount, checkObject } from '@retro/core'

/** The scores that earn a life. */
export interface ExtraLives {
  /** Single scores, each a whole number above 0. Default: none. */
  at?: readonly number[]
  /** Each multiple of this score that is above all of `at`. Default: none. */
  every?: number
}

/** The options that `LifeManager` and `Turns` share. */
export interface LifeRules {
  /** Lives at the start, counting the first one played. Default: 3. */
  lives?: number
  /** The most lives that can be held, or `Infinity`. Default: 99. */
  maxLives?: number
  /** The ms from a death until `update` calls `next()`; `Infinity` for never. Default: 0. */
  respawnDelay?: number
  /** The ms of protection after each spawn of a player. Default: 0. */
  invulnerableFor?: number
  /** Whether the computer plays on, as a zombie, after game over. Default: false. */
  attract?: boolean
  /** The scores that earn a life. Default: none. */
  extraLives?: ExtraLives
}

export interface Rules extends Required<Omit<LifeRules, 'extraLives'>> {
  /** How many thresholds a score has reached. */
  livesEarnedBy(score: number): number
}

/** Checks the rules and fills in the defaults. */
export function readRules(options: LifeRules): Rules {
  const {
    lives = 3,
    maxLives = 99,
    respawnDelay = 0,
    invulnerableFor = 0,
    attract = false,
    extraLives = {},
  } = checkObject('options', options)
  if (maxLives !== Infinity) checkCount('maxLives', maxLives, 1)
  if (respawnDelay !== Infinity) checkAmount('respawnDelay', respawnDelay)

  const { at = [], every } = checkObject('extraLives', extraLives)
  const scores = [...new Set(checkArray('extraLives.at', at))]
  for (const score of scores) checkCount('extraLives.at', score, 1)
  const step = every === undefined ? Infinity : checkCount('extraLives.every', every, 1)
  const multiplesSkipped = Math.floor(Math.max(0, ...scores) / step)

  return {
    lives: checkCount('lives', lives, 0, maxLives),
    maxLives,
    respawnDelay,
    invulnerableFor: checkAmount('invulnerableFor', invulnerableFor),
    attract: checkBoolean('attract', attract),
    livesEarnedBy: (score) =>
      scores.reduce((reached, each) => (each <= score ? reached + 1 : reached), 0) +
      Math.max(0, Math.floor(score / step) - multiplesSkipped),
  }
}
