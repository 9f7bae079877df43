import { SharedLives } from '@retro/lives'
import type { Random } from '@retro/seeded-maze'
import { Combo, Tally, type TallyResult } from '@retro/tally'
import { Cooldown, TimeGroup, Timeline } from '@retro/timer'
import type { Input } from '../common/input.js'
import { newWardenClock } from '../common/warning.js'
import { type Counter, Shell } from '../shell/shell.js'
import { HEIST_ROBOT_KINDS, HEIST_ROBOTS, type HeistRobotKind } from './content/robots.js'
import { loadoutOf, type UpgradeId } from './content/upgrades.js'
import type { Fight } from './fight/fight.js'
import { laserSteps } from './fight/lasers.js'
import { isUp } from './fight/on-field.js'
import { respawn } from './fight/respawn.js'
import { award, COMBO } from './fight/scoring.js'
import { publish, stepHostiles } from './fight/step-fight.js'
import { Survey } from './fight/survey.js'
import { enterWarden } from './fight/warden.js'
import { firstState } from './first-state.js'
import type { FloorTally } from './floor-tally.js'
import { planFloor } from './floors/plan.js'
import type { HeistOptions } from './options.js'
import type { Heist, HeistSnapshot } from './snapshot.js'
import { CUES, type Cue, enterFloor, showKills, showSheet, stepFloor, stepUpgrade } from './stages.js'
import type { HeistRobot, HeistStage, HeistState } from './state.js'

/** The name of these rules in a recording. Once released, what a seed and its inputs lead to under it must never change. */
export const HEIST_RULES = 'deadbolt 2'

/**
 * One game of Heist: each floor leads to its vault, the lock, the tally and an upgrade. stages.ts has its own stages.
 * Its `random` is never drawn from, only forked, so floors, locks and offers depend on the seed alone.
 */
export class HeistRun extends Shell<Heist> implements Fight {
  readonly mode = 'heist'
  readonly rules = HEIST_RULES
  readonly options: HeistOptions
  readonly whims: Random
  readonly lives: SharedLives
  readonly kills: Tally<HeistRobotKind>
  readonly guns: Cooldown[]
  readonly shields: Cooldown[]
  readonly combo = new Combo({ ...COMBO, onEnd: ({ hits }) => this.emit({ type: 'combo-ended', hits }) })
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
  protected readonly verdictMs = 1500

  constructor(options: HeistOptions) {
    super(options)
    const { players, player = '', continued } = options
    this.options = options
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

  /** Once the game is over, the options for a new run from this floor with these upgrades. Null if this run is one. */
  get continuation(): HeistOptions | null {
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

  override enter(stage: HeistStage): void {
    super.enter(stage)
    this.state.offer = null
  }

  snapshot(): HeistSnapshot {
    const { tally } = this
    return {
      ...this.saveShell(),
      whims: this.whims.snapshot(),
      lives: this.lives.snapshot(),
      combo: this.combo.snapshot(),
      guns: this.guns.map((gun) => gun.snapshot()),
      shields: this.shields.map((shield) => shield.snapshot()),
      lasers: this.lasers.snapshot(),
      tally: tally && {
        result: tally.result,
        counter: tally.counter.snapshot(),
        sheet: tally.sheet?.counter.snapshot() ?? null,
      },
    }
  }

  restore(snapshot: HeistSnapshot): void {
    const { guns, shields, tally } = snapshot
    this.restoreShell(snapshot)
    this.equip(this.state.upgrades)
    this.whims.restore(snapshot.whims)
    this.lives.restore(snapshot.lives)
    this.combo.restore(snapshot.combo)
    for (const [player, gun] of guns.entries()) this.guns[player].restore(gun)
    for (const [player, shield] of shields.entries()) this.shields[player].restore(shield)
    this.lasers.restore(snapshot.lasers)

    this.tally = tally && showKills(this, tally.result)
    if (tally) this.tally?.counter.restore(tally.counter)
    if (tally?.sheet) {
      showSheet(this)
      this.tally?.sheet?.counter.restore(tally.sheet)
    }
  }

  protected stepOwnStage(inputs: readonly Input[]): void {
    if (this.state.stage === 'floor') stepFloor(this, inputs)
    else if (this.state.offer) stepUpgrade(this, this.state.offer, inputs)
  }

  protected override afterStep(): void {
    publish(this)
  }

  protected onCue(cue: Cue): void {
    CUES[cue](this)
  }

  protected payForLock(player: number, points: number): void {
    award(this, player, 'lock', points)
  }

  protected whoIsAlive(): boolean[] {
    return this.state.players.map((player) => isUp(player) || this.lives.reserve > 0)
  }

  protected showTally(kills: TallyResult<HeistRobotKind>): FloorTally {
    return showKills(this, kills)
  }

  protected counterOf(tally: FloorTally): Counter {
    return (tally.sheet ?? tally).counter
  }

  protected settleUp(): void {
    if (!this.tally) return
    this.tally.counter.skip()
    if (!this.tally.sheet) showSheet(this)
    this.tally.sheet?.counter.skip()
  }
}
