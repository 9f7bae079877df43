import { LifeManager } from '@retro/lives'
import { Tally, type TallyResult } from '@retro/tally'
import type { Input } from '../common/input.js'
import { ROBOT_KINDS, ROBOTS, type RobotKind } from '../common/robot-kinds.js'
import { newWardenClock } from '../common/warning.js'
import { type Counter, Shell, type ShellOptions } from '../shell/shell.js'
import type { Fight } from './fight.js'
import { BOUNDS, type Layout, layoutOf, standAtDoor } from './layout.js'
import { award, type Scoreboard } from './scoring.js'
import type { Classic, ClassicSnapshot } from './snapshot.js'
import { beginRoom, CUES, RESPAWN_MS, stepRoom } from './stages.js'
import { type Cue, firstState, type RunState } from './state.js'
import { wardenOutside } from './warden.js'
import { countOut, type WaveTally } from './wave-tally.js'

/** The totals stay up this long even after a skip, to be read and to let go of the trigger. */
const TOTALS_MS = 800

/** The name of these rules in a recording. What a seed and its inputs lead to under it must never change. */
export const CLASSIC_RULES = 'deadbolt 1'

/** One game of Classic: a wave is three rooms with a scroll after each, the lock and the tally. stages.ts has the rooms. */
export class ClassicRun extends Shell<Classic> {
  readonly mode = 'classic'
  readonly rules = CLASSIC_RULES
  readonly options: ShellOptions
  readonly lives: LifeManager[]
  readonly kills: Tally<RobotKind>
  readonly wardenClock = newWardenClock(
    (event) => this.emit(event),
    () => {
      this.state.room.warden = wardenOutside(this.state.place.entry)
      this.emit({ type: 'warden-entered' })
    },
  )
  state: RunState
  layout: Layout
  protected readonly verdictMs = 2000

  constructor(options: ShellOptions) {
    super(options)
    this.options = options
    this.state = firstState(options.players, this.random)
    this.layout = layoutOf(this.state.place)
    this.kills = new Tally({
      players: options.players,
      types: ROBOT_KINDS.map((id) => ({ id, points: ROBOTS[id].points })),
    })
    this.lives = this.state.players.map((_, player) => this.#livesOf(player))
    for (const lives of this.lives) lives.start(options.attract ? 0 : undefined)
    beginRoom(this)
    // The first room is there from the start, with no fanfare.
    this.takeEvents()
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

  snapshot(): ClassicSnapshot {
    const { tally } = this
    return {
      ...this.saveShell(),
      random: this.random.snapshot(),
      lives: this.lives.map((lives) => lives.snapshot()),
      tally: tally && { result: tally.result, counter: tally.counter.snapshot() },
    }
  }

  restore(snapshot: ClassicSnapshot): void {
    const { random, lives, tally } = snapshot
    this.restoreShell(snapshot)
    this.layout = layoutOf(this.state.place)
    this.random.restore(random)
    for (const [player, saved] of lives.entries()) this.lives[player].restore(saved)
    this.tally = tally && this.showTally(tally.result)
    if (tally) this.tally?.counter.restore(tally.counter)
  }

  whoIsAlive(): boolean[] {
    return this.lives.map((lives) => lives.remaining > 0)
  }

  protected stepOwnStage(inputs: readonly Input[]): void {
    if (this.state.stage === 'room') stepRoom(this, inputs)
  }

  protected onCue(cue: Cue): void {
    CUES[cue](this)
  }

  protected payForLock(player: number, points: number): void {
    award(this.scoreboard, player, 'lock', points)
  }

  protected showTally(kills: TallyResult<RobotKind>): WaveTally {
    return countOut(kills, this.scoreboard, this.emit, () => this.cues.after(TOTALS_MS, 'end-tally'))
  }

  protected counterOf({ counter }: WaveTally): Counter {
    return counter
  }

  protected settleUp(): void {
    this.tally?.counter.skip()
    for (const lives of this.lives) {
      lives.forfeit()
      lives.next()
    }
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
