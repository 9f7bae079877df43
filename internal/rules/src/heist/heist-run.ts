import { SharedLives } from '@retro/lives'
import { Random } from '@retro/seeded-maze'
import { Combo, Tally } from '@retro/tally'
import { Cooldown, Scheduler, TimeGroup, Timeline } from '@retro/timer'
import { copy } from '../common/copy.js'
import type { Emit } from '../common/events.js'
import type { Input } from '../common/input.js'
import type { Run, RunOptions } from '../common/run.js'
import { TICK_MS } from '../common/units.js'
import { newWardenClock } from '../common/warning.js'
import { Lock } from '../lock/lock.js'
import { HEIST_ROBOT_KINDS, HEIST_ROBOTS, type HeistRobotKind } from './content/robots.js'
import { loadoutOf, type UpgradeId } from './content/upgrades.js'
import type { HeistEvent } from './events.js'
import type { Fight } from './fight/fight.js'
import { laserSteps } from './fight/lasers.js'
import { respawn } from './fight/respawn.js'
import { COMBO } from './fight/scoring.js'
import { publish, stepHostiles } from './fight/step-fight.js'
import { Survey } from './fight/survey.js'
import { enterWarden } from './fight/warden.js'
import { firstState } from './first-state.js'
import type { FloorTally } from './floor-tally.js'
import { planFloor } from './floors/plan.js'
import type { HeistSnapshot } from './snapshot.js'
import { CUES, type Cue, enterFloor, showKills, showSheet, stepStage } from './stages.js'
import type { HeistRobot, HeistState } from './state.js'

/** The number of these rules in a recording. Once released, what a seed and its inputs lead to under it must never change. */
export const HEIST_RULES = 2

/** One game of Heist. It holds the state, and stages.ts moves it from one stage to the next. */
export class HeistRun implements Run<HeistSnapshot>, Fight {
  readonly rules = HEIST_RULES
  readonly options: RunOptions
  /** Never drawn from, only forked, so floors, locks and offers depend on the seed alone. */
  readonly random: Random
  readonly whims: Random
  readonly lives: SharedLives
  /** The robots destroyed on this floor. */
  readonly kills: Tally<HeistRobotKind>
  readonly guns: Cooldown[]
  readonly shields: Cooldown[]
  readonly combo = new Combo({ ...COMBO, onEnd: ({ hits }) => this.emit({ type: 'combo-ended', hits }) })
  readonly cues = new Scheduler<Cue>({ onFire: (cue) => CUES[cue](this) })
  readonly wardenClock = newWardenClock(
    (event) => this.emit(event),
    () => enterWarden(this),
  )
  readonly hostiles = new TimeGroup()
  readonly lasers = this.hostiles.add(new Timeline({ steps: laserSteps(this) }))
  readonly survey = new Survey()
  state: HeistState
  loadout = loadoutOf([])
  nearby: HeistRobot[] = []
  lock: Lock | null = null
  tally: FloorTally | null = null
  /** The first tick also reports what happened as the run was made. */
  #events: HeistEvent[] = []

  readonly emit: Emit<HeistEvent> = (event) => {
    this.#events.push(event)
  }

  constructor(options: RunOptions) {
    const { seed, players, player = '', continued } = options
    this.options = options
    this.random = new Random(seed)
    this.whims = this.random.fork(`robots ${player}`)
    const plan = planFloor(this.random, continued?.floor ?? 1)
    this.state = firstState(options, plan.floor)
    this.kills = new Tally({
      players,
      types: HEIST_ROBOT_KINDS.map((id) => ({ id, points: HEIST_ROBOTS[id].points })),
    })
    this.guns = this.state.players.map(() => new Cooldown({ duration: this.loadout.reloadMs }))
    this.shields = this.state.players.map(
      (_, index) =>
        new Cooldown({ duration: 1000, onReady: () => this.emit({ type: 'shield-ready', player: index }) }),
    )
    this.hostiles.add({ update: (ms: number) => stepHostiles(this, ms) })
    this.lives = new SharedLives({
      players,
      lives: 2 + 2 * players,
      maxLives: 4 + 2 * players,
      extraLives: { at: [20_000, 60_000, 150_000] },
      respawnDelay: 1000,
      invulnerableFor: 2500,
      onSpawn: (event) => respawn(this, event.player),
      onExtraLife: () => {
        if (!options.attract) this.emit({ type: 'extra-life', player: 0 })
      },
    })
    this.equip(this.state.upgrades)
    this.lives.start()
    enterFloor(this, plan)
    publish(this)
  }

  get scores(): number[] {
    return this.state.players.map(({ score }) => score)
  }

  /** Once the game is over, the options for a new run from this floor with these upgrades. Null if this run is one. */
  get continuation(): RunOptions | null {
    const { options, state } = this
    if (!state.over || options.continued) return null
    // An upgrade taken just before quitting belongs to the next floor.
    return { ...options, continued: { floor: state.wave, upgrades: state.upgrades.slice(0, state.wave - 1) } }
  }

  /** Replaces the players' upgrades. */
  equip(upgrades: UpgradeId[]): void {
    this.state.upgrades = upgrades
    this.loadout = loadoutOf(upgrades)
    const { reloadMs, reloadFactor, shieldMs } = this.loadout
    for (const gun of this.guns) gun.duration = reloadMs * reloadFactor
    for (const shield of this.shields) shield.duration = shieldMs || shield.duration
  }

  step(inputs: readonly Input[]): HeistEvent[] {
    this.state.tick++
    this.cues.update(TICK_MS)
    stepStage(this, inputs)
    publish(this)
    this.state.previousInputs = inputs.map(({ code }) => code)
    const events = this.#events
    this.#events = []
    return events
  }

  snapshot(): HeistSnapshot {
    const { lock, tally } = this
    return {
      state: copy(this.state),
      whims: this.whims.snapshot(),
      lives: this.lives.snapshot(),
      combo: this.combo.snapshot(),
      kills: this.kills.snapshot(),
      guns: this.guns.map((gun) => gun.snapshot()),
      shields: this.shields.map((shield) => shield.snapshot()),
      wardenClock: this.wardenClock.snapshot(),
      lasers: this.lasers.snapshot(),
      cues: this.cues.snapshot(),
      events: copy(this.#events),
      lock: lock?.snapshot() ?? null,
      tally: tally && {
        result: tally.result,
        counter: tally.counter.snapshot(),
        sheet: tally.sheet?.counter.snapshot() ?? null,
      },
    }
  }

  restore(snapshot: HeistSnapshot): void {
    const { state, guns, shields, lock, tally } = snapshot
    this.state = copy(state)
    this.equip(this.state.upgrades)
    this.whims.restore(snapshot.whims)
    this.lives.restore(snapshot.lives)
    this.combo.restore(snapshot.combo)
    this.kills.restore(snapshot.kills)
    for (const [player, gun] of guns.entries()) this.guns[player].restore(gun)
    for (const [player, shield] of shields.entries()) this.shields[player].restore(shield)
    this.wardenClock.restore(snapshot.wardenClock)
    this.lasers.restore(snapshot.lasers)
    this.cues.restore(snapshot.cues)

    this.lock = lock && Lock.from(lock, this.emit)
    this.tally = tally && showKills(this, tally.result)
    if (tally) this.tally?.counter.restore(tally.counter)
    if (tally?.sheet) {
      showSheet(this)
      this.tally?.sheet?.counter.restore(tally.sheet)
    }
    this.#events = copy(snapshot.events)
  }
}
