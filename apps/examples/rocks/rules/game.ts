import { atan2, type InputOf } from '@retro/replay'
import { Random } from '@retro/seeded-maze'
import { SHIPS, type Ship } from './ships.js'
import { type Body, bounce, HEIGHT, move, push, touch, WIDTH } from './space.js'
import { copyState, firstState, type Rock } from './state.js'

export const STEP_MS = 1000 / 60
/** Five minutes, in steps. */
export const TIME_LIMIT = 18_000
export const SHOT_SPEED = 10
const CHAIN_GAP = 100
const MOST_LIVES = 5
const SIZES = [
  { radius: 13, health: 1, points: 50 },
  { radius: 25, health: 2, points: 20 },
  { radius: 44, health: 4, points: 10 },
]

/** `aim` is in 256ths of a turn. */
export const INPUT = { aim: [0, 255], thrust: 'button', fire: 'button' } as const
export type Input = InputOf<typeof INPUT>
export const aimOf = (heading: number): number => Math.round((heading / Math.PI) * 128) & 255

/** What a step did, for the picture and the sound. */
export type Happening =
  | { type: 'shot' | 'crash' | 'wave' }
  | { type: 'hit'; rock: Rock }
  | { type: 'break'; rock: Rock; points: number }

export class Game {
  state = firstState()
  readonly ship: Ship
  /** Everyone meets the same waves. */
  readonly #waves: Random
  /** Each player's rocks split in their own way, so a copied run goes wrong under another id. */
  readonly #splits: Random

  constructor(seed: string | number, player: string | undefined, ship: Ship) {
    this.ship = ship
    this.#waves = new Random(seed)
    this.#splits = new Random(`${seed} ${player}`)
  }

  /** Of two equal scores, the one that was reached sooner wins. */
  get result() {
    const { lives, steps, score, scoredAt, wave } = this.state
    if (lives > 0 && steps < TIME_LIMIT) return undefined
    return { score, tieBreak: scoredAt, details: { ship: this.ship, wave } }
  }

  get multiplier(): number {
    return Math.min(1 + Math.floor(this.state.chain / 6), 5)
  }

  step(input: Input): Happening[] {
    const { state } = this
    const happenings: Happening[] = []
    if (this.result) return happenings
    if (++state.steps - state.scoredAt > CHAIN_GAP) state.chain = 0
    if (state.rocks.length <= 2) this.#sendWave(happenings)
    this.#fly(input, happenings)
    this.#drift()
    this.#shoot(happenings)
    this.#crash(happenings)
    return happenings
  }

  snapshot() {
    return { state: copyState(this.state), waves: this.#waves.snapshot(), splits: this.#splits.snapshot() }
  }

  restore({ state, waves, splits }: ReturnType<Game['snapshot']>): void {
    this.state = copyState(state)
    this.#waves.restore(waves)
    this.#splits.restore(splits)
  }

  #sendWave(happenings: Happening[]): void {
    const { state } = this
    const random = this.#waves
    const outside = -SIZES[2].radius
    if (++state.wave % 3 === 0) state.lives = Math.min(state.lives + 1, MOST_LIVES)
    for (let count = Math.min(2 + state.wave, 9); count > 0; count--) {
      const edge = random.chance(0.5)
        ? { x: random.int(WIDTH), y: outside }
        : { x: outside, y: random.int(HEIGHT) }
      const speed = random.floatBetween(0.6, 1.2) + state.wave * 0.04
      // Never along an edge, where it would stay out of sight.
      const heading = (random.int(4) + random.floatBetween(0.25, 0.75)) * (Math.PI / 2)
      this.#addRock(2, { ...edge, vx: 0, vy: 0 }, heading, speed)
    }
    happenings.push({ type: 'wave' })
  }

  #addRock(size: number, { x, y, vx, vy }: Omit<Body, 'radius'>, heading: number, speed: number): void {
    const { radius, health } = SIZES[size]
    const rock = { x, y, vx: vx * 0.7, vy: vy * 0.7, radius, id: this.state.rocksMade++, size, health }
    push(rock, heading, speed)
    this.state.rocks.push(rock)
  }

  #fly({ aim, thrust, fire }: Input, happenings: Happening[]): void {
    const { pilot, shots } = this.state
    pilot.heading = (aim / 128) * Math.PI
    pilot.thrust = thrust
    if (thrust) push(pilot, pilot.heading, 0.16)
    pilot.vx *= 0.975
    pilot.vy *= 0.975
    move(pilot)
    if (pilot.shield > 0) pilot.shield--
    if (pilot.reload > 0) pilot.reload--
    if (!fire || pilot.reload > 0) return

    const { reload, range, barrels } = SHIPS[this.ship]
    pilot.reload = reload
    for (const barrel of barrels) {
      const shot = { x: pilot.x, y: pilot.y, vx: 0, vy: 0, radius: 4, stepsLeft: range }
      push(shot, pilot.heading + barrel, SHOT_SPEED)
      shots.push(shot)
    }
    happenings.push({ type: 'shot' })
  }

  #drift(): void {
    const { rocks } = this.state
    rocks.forEach((rock, index) => {
      move(rock)
      for (let other = 0; other < index; other++) if (touch(rock, rocks[other])) bounce(rock, rocks[other])
    })
  }

  #shoot(happenings: Happening[]): void {
    const { state } = this
    state.shots = state.shots.filter((shot) => {
      move(shot)
      const rock = state.rocks.find((rock) => touch(rock, shot))
      if (!rock) return --shot.stepsLeft > 0
      rock.health -= SHIPS[this.ship].damage
      if (rock.health > 0) happenings.push({ type: 'hit', rock })
      else this.#break(rock, shot, happenings)
      return false
    })
  }

  #crash(happenings: Happening[]): void {
    const { state } = this
    const rock = state.pilot.shield === 0 && state.rocks.find((rock) => touch(rock, state.pilot))
    if (!rock) return
    state.lives--
    state.chain = 0
    state.pilot.shield = 150
    bounce(state.pilot, rock)
    this.#break(rock, state.pilot, happenings)
    happenings.push({ type: 'crash' })
  }

  #break(rock: Rock, by: Body, happenings: Happening[]): void {
    const { state } = this
    const points = SIZES[rock.size].points * this.multiplier
    state.score += points
    state.scoredAt = state.steps
    state.chain++
    state.rocks.splice(state.rocks.indexOf(rock), 1)
    happenings.push({ type: 'break', rock, points })
    if (rock.size === 0) return
    const away = atan2(rock.y - by.y, rock.x - by.x)
    for (const side of [-1, 1])
      this.#addRock(rock.size - 1, rock, away + side * this.#splits.floatBetween(0.6, 1.6), 1.2)
  }
}
