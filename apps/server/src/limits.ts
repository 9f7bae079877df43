import { Refusal } from '@retro/highscores/server'
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible'
import type { Database } from './database/database.js'

const REQUESTS_A_MINUTE = 120
/** A write costs one point, and one more for each minute of play to verify. An hour of daily heists takes about 180. */
const POINTS_AN_HOUR = 300

async function take(
  limiter: RateLimiterAbstract,
  key: string,
  points: number,
  reason: string,
): Promise<void> {
  try {
    await limiter.consume(key, points)
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error
    throw new Refusal(reason, { status: 429, retryAfter: Math.ceil(error.msBeforeNext / 1000) })
  }
}

/** What a player may ask for, and an address so many times that. Past a limit, a method rejects with a `Refusal`. */
export class Limits {
  readonly #requests: RateLimiterAbstract
  readonly #player: RateLimiterAbstract
  readonly #address: RateLimiterAbstract

  constructor(database: Database, playersPerAddress: number) {
    // Counted in each process, or every read would cost a write to the database.
    this.#requests = new RateLimiterMemory({ points: REQUESTS_A_MINUTE * playersPerAddress, duration: 60 })
    const hourly = (name: string, players: number): RateLimiterAbstract =>
      database.limiter({
        keyPrefix: `deadbolt-limit:${name}`,
        points: POINTS_AN_HOUR * players,
        duration: 3600,
      })
    this.#player = hourly('player', 1)
    this.#address = hourly('address', playersPerAddress)
  }

  request(address: string): Promise<void> {
    return take(this.#requests, address, 1, 'Too many requests have come from this address.')
  }

  /** The player's goes first, so that one who is over their own limit does not use up their class's. */
  async write(player: string, address: string, points: number): Promise<void> {
    await take(this.#player, player, points, 'You have sent too many runs this hour.')
    await take(this.#address, address, points, 'Too many runs have come from this address.')
  }
}
