import { copy } from '../common/copy.js'
import { IDLE, type Input } from '../common/input.js'
import type { Run, RunOptions } from '../common/run.js'
import { px } from '../common/units.js'
import type { Lock } from '../lock/lock.js'
import type { HeistEvent } from './events.js'
import type { FloorTally } from './floor-tally.js'
import { type HeistState, NEVER } from './state.js'

/** The number of these rules in a recording. */
export const HEIST_RULES = 2

/** One game of Heist. So far it is an empty room. */
export class HeistRun implements Run<HeistState> {
  readonly rules = HEIST_RULES
  readonly options: RunOptions
  state: HeistState
  lock: Lock | null = null
  tally: FloorTally | null = null

  constructor(options: RunOptions) {
    this.options = options
    const each = <T>(make: () => T): T[] => Array.from({ length: options.players }, make)
    const data = Array.from({ length: 16 * 13 }, (_, at) => Number(at < 16 || at >= 192 || (at + 1) % 16 < 2))
    const start = { x: px(128), y: px(128) }
    // biome-ignore format: one room
    this.state = {
      tick: 0, stage: 'floor', stageSince: 0, wave: options.continued?.floor ?? 1, over: false,
      floor: { kind: 'offices', arena: false, dark: false, width: 16, height: 13, data, decor: data.map(() => 0), sight: data.map(() => 2), rooms: [], lasers: [], stashes: {}, start, vault: { x: px(128), y: px(16) } },
      camera: { x: 0, y: 0 },
      players: each(() => ({ ...start, facing: { dx: 1, dy: 0 }, pose: 'stand', firing: false, firedAt: NEVER, hurtAt: NEVER, spawnedAt: 0, protected: false, shield: null, satellites: [], straining: 0, score: 0 })),
      lives: 4, robots: [], bolts: [], shots: [], pickups: [], keys: [], warden: null, wardenSeconds: null, wardenEarly: false, boss: null, guide: null, hint: null,
      combo: { hits: 0, multiplier: 1, left: 0 }, slowTicks: 0, upgrades: [], offer: null,
      record: { beganAt: 0, parSeconds: 0, shots: 0, hits: 0, loot: 0, lootInAll: 0, livesLost: 0, points: 0 },
      earnings: each(() => ({ robots: 0, loot: 0, warden: 0, lock: 0, sheet: 0, bonus: 0 })),
      kills: 0, bestCombo: 0, nextRobotId: 0, previousInputs: each(() => IDLE.code),
    }
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score)
  }

  /** Once the game is over, the options for a new run from this floor with these upgrades. Null if this run is one. */
  get continuation(): RunOptions | null {
    const { options, state } = this
    if (!state.over || options.continued) return null
    return { ...options, continued: { floor: state.wave, upgrades: [...state.upgrades] } }
  }

  step(inputs: readonly Input[]): HeistEvent[] {
    this.state.tick++
    if (this.state.over || !inputs.some(({ quit }) => quit)) return []
    this.state.over = true
    this.state.stage = 'done'
    return [{ type: 'game-over' }]
  }

  snapshot(): HeistState {
    return copy(this.state)
  }

  restore(snapshot: HeistState): void {
    this.state = copy(snapshot)
  }
}
