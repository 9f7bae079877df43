import { checkAmount, checkBoolean, checkCount, checkObject, fail } from '@retro/core'

/** The scores that earn a life. */
export interface ExtraLives {
  /** Single scores, each a whole number above 0. Default: none. */
  at?: readonly number[]
  /** Each multiple of this score that is above all of `at`. Default: none. */
  every?: number
}

/** Credits, and the offer to continue that they buy. */
export interface Continues {
  /** The credits at first, or `Infinity` for free play. Default: 0. */
  credits?: number
  /** The ms that the offer lasts, or `Infinity`. Default: 10,000. */
  offerFor?: number
  /** Whether the game starts its score again at a continue, so that extra lives can be earned again. Default: false. */
  resetsScore?: boolean
}

/** The options that `LifeManager` and `Turns` share. */
export interface LifeRules {
  /** Lives at the start, counting the first one played. `Infinity` also lifts `maxLives`. Default: 3. */
  lives?: number
  /** The most lives that can be held, or `Infinity`. Default: 99. */
  maxLives?: number
  /** The ms from a death until `update` calls `next()`; `Infinity` for never. Default: 0. */
  respawnDelay?: number
  /** The ms of protection after each spawn of a player. Default: 0. */
  invulnerableFor?: number
  /**
   * Whether the computer plays on, as a zombie, after game over. The first spawns straight after `onGameOver`, unless
   * that began a new game. Default: false.
   */
  attract?: boolean
  /** The scores that earn a life. Default: none. */
  extraLives?: ExtraLives
  /** Makes each `continue()` cost a credit, and offers one before game over. Default: free, and no offer. */
  continues?: Continues
}

export interface Rules extends Required<Omit<LifeRules, 'extraLives' | 'continues'>>, Required<Continues> {
  /** Whether a continue costs a credit. */
  continues: boolean
  /** How many thresholds a score has reached. */
  livesEarnedBy(score: number): number
}

/** A whole number, or `Infinity` if `max` is that. */
export const checkLives = (name: string, count: number, min = 0, max = Infinity): number =>
  count === max ? count : checkCount(name, count, min, max)

const checkWait = (name: string, ms: number): number => (ms === Infinity ? ms : checkAmount(name, ms))

/** Checks the rules and fills in the defaults, which give a life to each of a pool's `sharers`. */
export function readRules(options: LifeRules, sharers = 1): Rules {
  const {
    maxLives = Math.max(99, sharers),
    lives = Math.max(3, Math.min(sharers, maxLives)),
    respawnDelay = 0,
    invulnerableFor = 0,
    attract = false,
    extraLives = {},
    continues = {},
  } = checkObject('options', options)
  const { credits = 0, offerFor = 10_000, resetsScore = false } = checkObject('continues', continues)
  checkLives('maxLives', maxLives, 1)
  const mostLives = lives === Infinity ? lives : maxLives

  const { at = [], every } = checkObject('extraLives', extraLives)
  if (!Array.isArray(at)) fail('extraLives.at', 'an array', at)
  const scores: number[] = [...new Set(at)]
    .map((score) => checkCount('extraLives.at', score, 1))
    .sort((a, b) => a - b)
  const step = every === undefined ? Infinity : checkCount('extraLives.every', every, 1)
  const multiplesSkipped = Math.floor(Math.max(0, ...scores) / step)
  // A score is reported every frame and seldom passes a threshold, so each search starts where the last ended.
  let passed = 0

  return {
    lives: checkLives('lives', lives, 0, mostLives),
    maxLives: mostLives,
    respawnDelay: checkWait('respawnDelay', respawnDelay),
    invulnerableFor: checkAmount('invulnerableFor', invulnerableFor),
    attract: checkBoolean('attract', attract),
    continues: !!options.continues,
    credits: checkLives('continues.credits', credits),
    offerFor: checkWait('continues.offerFor', offerFor),
    resetsScore: checkBoolean('continues.resetsScore', resetsScore),
    livesEarnedBy: (score) => {
      while (scores[passed] <= score) passed++
      while (scores[passed - 1] > score) passed--
      return passed + Math.max(0, Math.floor(score / step) - multiplesSkipped)
    },
  }
}
