import type { Heading, Point } from '../common/geometry.js'
import type { ShellState } from '../shell/shell.js'
import type { HintId } from './content/hints.js'
import type { KeyKind, PickupKind } from './content/pickups.js'
import type { HeistRobotKind } from './content/robots.js'
import type { UpgradeId } from './content/upgrades.js'
import type { Floor } from './floors/floor.js'

// Positions are the centres of things, in whole subpixels from the floor's north-west corner. A field whose name
// ends in "At" is a tick, so `state.tick - hurtAt` is the ticks since. It is `NEVER` until the thing happens.

export const NEVER = -1_000_000

export interface HeistPlayer extends Point {
  /** Where the gun points. It stays put while fire is held. */
  facing: Heading
  /** `down` is off the field, between lives. */
  pose: 'stand' | 'walk' | 'down'
  /** Fire is held. */
  firing: boolean
  firedAt: number
  /** When a hit last took a life or the shield. */
  hurtAt: number
  spawnedAt: number
  /** Nothing can hurt the player just now. */
  protected: boolean
  /** How far the shield has charged: 1 is ready. Null without the upgrade. */
  shield: number | null
  satellites: Point[]
  /** Ticks spent pushing at the edge of the screen, which in the end fetches the partner. */
  straining: number
  score: number
}

/** `asleep` has not noticed anyone, `waking` just has, and `rest` follows an attack, with any shield down. All three are harmless. */
export type RobotPose = 'asleep' | 'waking' | 'walk' | 'stand' | 'wind-up' | 'attack' | 'rest'

/** Something that signals its attacks. */
export interface Attacker extends Point {
  /** From 0 to 1 during the pose `wind-up`, and otherwise 0. */
  windUp: number
  /** The direction of the attack, as a vector `AIM_LENGTH` long. */
  aim: Point
  health: number
  maxHealth: number
  hurtAt: number
  /** Ticks left in this pose. Slow motion makes it a fraction. */
  timer: number
}

export interface HeistRobot extends Attacker {
  id: number
  kind: HeistRobotKind
  /** The robots of one pack wake together. */
  pack: number
  pose: RobotPose
  /** A bulwark's shield is on this side. */
  facing: Heading
  /** Subpixels a tick. */
  velocity: Point
  /** Ticks until it may attack again. */
  reload: number
  /** Called in by the boss, and so worth nothing. */
  summoned: boolean
}

/** A `bolt` is a player's. A `pellet` is slow and round, a `lance` fast and thin, and an `orb` is the boss's. */
export type ShotKind = 'bolt' | 'pellet' | 'lance' | 'orb'

export interface HeistShot extends Point {
  kind: ShotKind
  /** Subpixels a tick. */
  velocity: Point
  firedAt: number
}

export interface Bolt extends HeistShot {
  kind: 'bolt'
  player: number
  spentAt: number
  bounces: number
  pierces: number
  /** The robot that it last went through, or -1. */
  lastHit: number
  /** The main shot of a volley, until it hits. Accuracy counts only these. */
  counts: boolean
}

export interface Pickup extends Point {
  kind: PickupKind
  /** When a robot or a crate dropped it. */
  droppedAt: number
  /** It counts toward the floor's loot, as a robot's coins do not. */
  isLoot: boolean
}

/** The Warden as it gives chase: it floats through walls, and a shot only pushes it back. */
export interface Chaser extends Point {
  enteredAt: number
  hurtAt: number
}

/** A `fan` and a `charge` follow `aim`. A `ring` and a `spiral` go all round, and `summon` calls robots. */
export type BossAttack = 'fan' | 'ring' | 'spiral' | 'charge' | 'summon'

/** The Warden in its arena. */
export interface Boss extends Attacker {
  phase: 1 | 2 | 3
  /** It cannot be hurt while `arriving`, `changing` to its next phase or `dying`. */
  pose: 'arriving' | 'hover' | 'wind-up' | 'attack' | 'changing' | 'dying'
  posedAt: number
  /** The attack under way, or the next. */
  attack: BossAttack
  attacksMade: number
}

/** The way to what the players need next. */
export interface Guide {
  goal: KeyKind | 'vault'
  at: Point
  /** The way to walk now, round the walls, for the first player who is on the field. */
  heading: Heading
}

/** The team's run of quick kills. */
export interface ComboState {
  hits: number
  /** What the last kill's points were multiplied by; 1 between combos. */
  multiplier: number
  /** The share of the time for the next kill that is left, from 1 down to 0. */
  left: number
}

/** The three upgrades on offer. Either player may pick, for both. */
export interface Offer {
  choices: UpgradeId[]
  /** Null until the stick moves, so that a busy trigger finger picks nothing. */
  cursor: number | null
  /** The index of the choice, which shows for a moment before the next floor. */
  taken: number | null
}

/** What has been done on this floor, by both players. */
export interface FloorRecord {
  /** Spent on the floor and in its arena. */
  ticks: number
  /** The time bonus counts the seconds under this. */
  parSeconds: number
  shots: number
  hits: number
  loot: number
  lootInAll: number
  livesLost: number
  points: number
}

/** Everything that pays. */
export const HEIST_SOURCES = ['robots', 'loot', 'warden', 'lock', 'sheet', 'bonus'] as const
export type HeistSource = (typeof HEIST_SOURCES)[number]

/**
 * A floor goes `floor`, `vault` (the players stand at the door for `VAULT_TICKS`), `lock`, `tally`, `upgrade`. On
 * every fourth, the first `vault` leads to a second `floor`: the arena. A game ends with `tally` and `done`.
 */
export type HeistStage = HeistState['stage']

/** The part of a run that is plain data, and all that drawing a floor needs. */
export interface HeistState extends ShellState<'floor' | 'vault' | 'upgrade'> {
  floor: Floor
  /** The north-west corner of the `FIELD` that is on screen, in subpixels. Nothing attacks from outside it. */
  camera: Point
  players: HeistPlayer[]
  /** The team's lives, with those in play. */
  lives: number
  robots: HeistRobot[]
  /** The players' shots, and those fired at them. */
  bolts: Bolt[]
  shots: HeistShot[]
  pickups: Pickup[]
  /** The keys in hand. */
  keys: KeyKind[]
  warden: Chaser | null
  /** Seconds until the Warden comes. Null once it has, and while the boss lives. */
  wardenSeconds: number | null
  boss: Boss | null
  /** Null while the boss lives. */
  guide: Guide | null
  hint: HintId | null
  combo: ComboState
  /** Ticks of slow motion left. */
  slowTicks: number
  /** In the order taken. One taken twice is here twice. */
  upgrades: UpgradeId[]
  /** Null but in the stage `upgrade`. */
  offer: Offer | null
  record: FloorRecord
  /** For the whole run: where each player's points came from, the team's kills, and its longest combo. */
  earnings: Record<HeistSource, number>[]
  kills: number
  bestCombo: number
  /** No rule reads it. */
  earningsBeforeFloor: HeistState['earnings']
  nextRobotId: number
}
