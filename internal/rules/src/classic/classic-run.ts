import { LifeManager } from '@retro/lives'
import { Random } from '@retro/seeded-maze'
import { Tally } from '@retro/tally'
import { Scheduler } from '@retro/timer'
import { copy } from '../common/copy.js'
import type { Emit, GameEvent } from '../common/events.js'
import type { Input } from '../common/input.js'
import { ROBOT_KINDS, ROBOTS, type RobotKind } from '../common/robot-kinds.js'
import type { Run, RunOptions } from '../common/run.js'
import { TICK_MS } from '../common/units.js'
import { newWardenClock } from '../common/warning.js'
import { Lock } from '../lock/lock.js'
import type { Fight } from './fight.js'
import { BOUNDS, type Layout, layoutOf, standAtDoor } from './layout.js'
import type { Scoreboard } from './scoring.js'
import type { ClassicSnapshot } from './snapshot.js'
import { beginRoom, CUES, RESPAWN_MS, showTally, stepStage } from './stages.js'
import { type Cue, firstState, type RunState } from './state.js'
import { wardenOutside } from './warden.js'
import type { WaveTally } from './wave-tally.js'

/** The number of these rules in a recording. What a seed and its inputs lead to under it must never change. */
export const CLASSIC_RULES = 1

/** One game of Classic. It holds the state, and stages.ts moves it from one stage to the next. */
export class ClassicRun implements Run<ClassicSnapshot> {
  readonly rules = CLASSIC_RULES
  readonly options: RunOptions
  readonly random: Random
  readonly lives: LifeManager[]
  /** The robots destroyed in this wave. */
  readonly kills: Tally<RobotKind>
  readonly cues = new Scheduler<Cue>({ onFire: (cue) => CUES[cue](this) })
  readonly wardenClock = newWardenClock(
    (event) => this.emit(event),
    () => {
      this.state.room.warden = wardenOutside(this.state.place.entry)
      this.emit({ type: 'warden-entered' })
    },
  )
  state: RunState
  layout: Layout
  lock: Lock | null = null
  tally: WaveTally | null = null
  #events: GameEvent[] = []

  readonly emit: Emit = (event) => {
    this.#events.push(event)
  }

  constructor(options: RunOptions) {
    this.options = options
    this.random = new Random(options.seed)
    this.state = firstState(options.players, this.random)
    this.layout = layoutOf(this.state.place)
    this.kills = new Tally({
      players: options.players,
      types: ROBOT_KINDS.map((id) => ({ id, points: ROBOTS[id].points })),
    })
    this.lives = this.state.players.map((_, player) => this.#livesOf(player))
    for (const lives of this.lives) lives.start(options.attract ? 0 : undefined)
    beginRoom(this)
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score)
  }

  get scoreboard(): Scoreboard {
    const { state, lives, kills, options } = this
    return { players: state.players, lives, kills, earnings: state.earnings, earnsPoints: !options.attract }
  }

  get fight(): Fight {
    const { state, layout, lives, random, wardenClock, scoreboard, emit } = this
    const { tick, players, room } = state
    return {
      tick,
      players,
      lives,
      actors: room,
      solids: layout.solids,
      bounds: BOUNDS,
      emit,
      random,
      wardenClock,
      scoreboard,
    }
  }

  step(inputs: readonly Input[]): GameEvent[] {
    this.#events = []
    this.state.tick++
    this.cues.update(TICK_MS)
    stepStage(this, inputs)
    this.state.previousInputs = inputs.map(({ code }) => code)
    return this.#events
  }

  snapshot(): ClassicSnapshot {
    const { lock, tally } = this
    return {
      state: copy(this.state),
      random: this.random.snapshot(),
      lives: this.lives.map((lives) => lives.snapshot()),
      kills: this.kills.snapshot(),
      cues: this.cues.snapshot(),
      wardenClock: this.wardenClock.snapshot(),
      lock: lock?.snapshot() ?? null,
      tally: tally && { result: tally.result, counter: tally.counter.snapshot() },
    }
  }

  restore({ state, random, lives, kills, cues, wardenClock, lock, tally }: ClassicSnapshot): void {
    this.state = copy(state)
    this.layout = layoutOf(state.place)
    this.random.restore(random)
    for (const [player, saved] of lives.entries()) this.lives[player].restore(saved)
    this.kills.restore(kills)
    this.cues.restore(cues)
    this.wardenClock.restore(wardenClock)

    this.lock = lock && Lock.from(lock, this.emit)
    this.tally = tally && showTally(this, tally.result)
    if (tally) this.tally?.counter.restore(tally.counter)
  }

  #livesOf(player: number): LifeManager {
    return new LifeManager({
      lives: 3,
      extraLives: { at: [5000], every: 20_000 },
      respawnDelay: RESPAWN_MS,
      invulnerableFor: 2000,
      attract: this.options.attract ?? false,
      // With everyone down, they come back together when the room restarts.
      canSpawn: () => !this.state.room.everyoneDown,
      onSpawn: () => {
        standAtDoor(this.state.players, player, this.state.place.entry)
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
