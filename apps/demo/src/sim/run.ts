import { LifeManager } from '@retro/lives'
import { Random } from '@retro/seeded-maze'
import { Tally } from '@retro/tally'
import { Countdown, Scheduler } from '@retro/timer'
import { CUES, type Cue, endGame } from './cues.js'
import type { Emit, GameEvent } from './events.js'
import { IDLE, type Input } from './input.js'
import { type Layout, layoutOf, OUTWARD } from './layout.js'
import type { Lock } from './lock.js'
import { stepLock } from './lock-stage.js'
import { ROBOT_KINDS, type RobotKind, TRAITS } from './robot-kinds.js'
import { standAtDoor } from './room/players.js'
import { beginRoom, RESPAWN_MS, roomWith, stepRoom } from './room/room-stage.js'
import { admitWarden, WARNING_SECONDS } from './room/warden.js'
import type { Place, RunState, Stage } from './state.js'
import { type Count, stepTally } from './tally-stage.js'
import { TICK_MS } from './units.js'

/** Raise it with any change that can alter what a seed and its inputs lead to. */
export const RULES_VERSION = 1

export interface RunOptions {
  seed: string
  players: number
  /** A zombie plays: it has no lives to lose and earns no points. */
  attract?: boolean
}

function firstState(players: number, random: Random): RunState {
  const place: Place = { x: random.int(256), y: random.int(256), entry: 'west' }
  return {
    tick: 0,
    stage: 'room',
    stageSince: 0,
    sector: 1,
    roomsPassed: 0,
    roomsCleared: 0,
    wardenEarly: false,
    over: false,
    players: Array.from({ length: players }, () => ({
      x: 0,
      y: 0,
      facing: OUTWARD.east,
      pose: 'stand',
      reload: 0,
      score: 0,
    })),
    held: Array.from({ length: players }, () => IDLE.code),
    place,
    previousPlace: place,
    room: roomWith([], 0),
  }
}

/** One game of Deadbolt. The same options and inputs always give the same game. */
export class Run {
  readonly options: RunOptions
  readonly random: Random
  readonly lives: LifeManager[]
  readonly tally: Tally<RobotKind>
  readonly cues = new Scheduler<Cue>({ onFire: (cue) => CUES[cue](this) })
  readonly wardenClock = new Countdown({
    duration: 1000,
    onSecond: (seconds) => {
      if (seconds > 0 && seconds <= WARNING_SECONDS) this.emit({ type: 'warden-warning' })
    },
    onExpire: () => admitWarden(this),
  })
  state: RunState
  layout: Layout
  lock: Lock | null = null
  count: Count | null = null
  #events: GameEvent[] = []

  readonly emit: Emit = (event) => {
    this.#events.push(event)
  }

  constructor(options: RunOptions) {
    this.options = options
    this.random = new Random(options.seed)
    this.state = firstState(options.players, this.random)
    this.layout = layoutOf(this.state.place)
    this.tally = new Tally({
      players: options.players,
      types: ROBOT_KINDS.map((id) => ({ id, points: TRAITS[id].points })),
    })
    this.lives = this.state.players.map((_, player) => this.#livesOf(player))
    for (const lives of this.lives) lives.start(options.attract ? 0 : undefined)
    beginRoom(this)
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score)
  }

  /** Advances one tick, with one input for each player, and returns what happened. */
  step(inputs: readonly Input[]): GameEvent[] {
    this.#events = []
    this.state.tick++
    this.cues.update(TICK_MS)

    if (!this.state.over && inputs.some(({ quit }) => quit)) this.#quit()
    else if (this.state.stage === 'room') stepRoom(this, inputs)
    else if (this.lock) stepLock(this, this.lock, inputs)
    else if (this.count) stepTally(this, this.count, inputs)

    this.state.held = inputs.map(({ code }) => code)
    return this.#events
  }

  /** Leaves the last stage behind, with all that it had planned. */
  enter(stage: Stage): void {
    this.state.stage = stage
    this.state.stageSince = this.state.tick
    this.cues.clear()
    this.lock = null
    this.count = null
  }

  #quit(): void {
    // A bonus that has been earned is still paid.
    this.count?.counter.skip()
    for (const lives of this.lives) {
      lives.forfeit()
      lives.next()
    }
    endGame(this)
  }

  #livesOf(player: number): LifeManager {
    return new LifeManager({
      lives: 3,
      extraLives: { at: [5000], every: 20_000 },
      respawnDelay: RESPAWN_MS,
      invulnerableFor: 2000,
      attract: this.options.attract ?? false,
      // With everyone down, they come back together when the room restarts.
      canSpawn: () => !this.state.room.deserted,
      onSpawn: () => {
        standAtDoor(this, player)
        this.emit({ type: 'player-spawned', player })
      },
      onDeath: () => {
        const { x, y } = this.state.players[player]
        this.emit({ type: 'player-died', at: { x, y }, player })
      },
      onExtraLife: () => this.emit({ type: 'extra-life', player }),
    })
  }
}
