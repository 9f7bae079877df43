export type { Robot, Shot, Warden } from './classic/actors.js'
export { CLASSIC_RULES, ClassicRun } from './classic/classic-run.js'
export { type TallyLine, tallyLines } from './classic/earnings.js'
export type { ClassicEvent } from './classic/events.js'
export { DOORSTEPS, layoutOf, OUTWARD, sidePassed } from './classic/layout.js'
export { isOnField, RELOAD_TICKS } from './classic/players.js'
export { ROOMS_PER_WAVE, SCROLL_MS } from './classic/stages.js'
export type { Place, RunState } from './classic/state.js'
export { BOUNCE_TICKS } from './classic/warden.js'
export type { WaveTally } from './classic/wave-tally.js'
export type { Heading, Point } from './common/geometry.js'
export { CHOICE_COUNT, choose, IDLE, type Input, QUIT, steer } from './common/input.js'
export { ROBOT_KINDS, ROBOTS, type RobotKind } from './common/robot-kinds.js'
export { SUBPIXELS, TICK_MS, TICKS_PER_SECOND } from './common/units.js'
export { WARNING_SECONDS } from './common/warning.js'
export {
  BOARD_NAMES,
  type BoardEntry,
  type BoardName,
  timeOnBoard,
  toBoardEntry,
} from './daily/board-entry.js'
export { DAY_MS, dailySeed, dayOf, dayOfSeed } from './daily/days.js'
export { HINTS, type HintId } from './heist/content/hints.js'
export { type KeyKind, PICKUP_KINDS, PICKUP_POINTS, type PickupKind } from './heist/content/pickups.js'
export { HEIST_ROBOT_KINDS, HEIST_ROBOTS, type HeistRobotKind } from './heist/content/robots.js'
export {
  levelOf,
  MAX_UPGRADE_LEVEL,
  UPGRADE_IDS,
  UPGRADES,
  type UpgradeId,
} from './heist/content/upgrades.js'
export type { Grade, HeistEvent } from './heist/events.js'
export { bossFan } from './heist/fight/boss.js'
export { lastHit } from './heist/fight/on-field.js'
export { FAN_APART } from './heist/fight/robots.js'
export { type Fan, fanOut } from './heist/fight/shots.js'
export { floorLines } from './heist/floor-lines.js'
export type { FloorTally, SheetLineId } from './heist/floor-tally.js'
export {
  DECOR,
  FIELD,
  FLOOR_KINDS,
  type Floor,
  type FloorKind,
  type Laser,
  type LaserPhase,
  SIGHT,
  TILE,
  TILE_PIXELS,
  TILE_SIZE,
} from './heist/floors/floor.js'
export { HEIST_RULES, HeistRun } from './heist/heist-run.js'
export {
  type Bolt,
  type Boss,
  type BossAttack,
  type Chaser,
  type Guide,
  HEIST_SOURCES,
  type HeistPlayer,
  type HeistRobot,
  type HeistShot,
  type HeistSource,
  type HeistStage,
  type HeistState,
  NEVER,
  type Offer,
  type Pickup,
  type RobotPose,
  type ShotKind,
} from './heist/state.js'
export { BOSS_ARRIVING_TICKS, BOSS_DYING_TICKS, VAULT_TICKS } from './heist/timing.js'
export { AIM_LENGTH } from './heist/vectors.js'
export { BUILT_IN_WORDS } from './lock/built-in-words.js'
export { CodeGame } from './lock/code-game.js'
export { HURRY_SECONDS, Lock, type LockState } from './lock/lock.js'
export { Pilot } from './pilot/pilot.js'
export { type PlayOut, playOut } from './pilot/play-out.js'
export { BEGINNER, EXPERT, RUNNER, type Skill } from './pilot/skills.js'
export { inputOf, type Progress, type RunPlayback, type RunRecorder } from './replay/adapter.js'
export {
  checkReplaySize,
  looksLikeReplay,
  parseRecording,
  playbackOf,
  type Recording,
  recordingIn,
  recordingOf,
  toRecording,
} from './replay/recording.js'
export { type AnyRun, canPlay, modeNameOf, record, rulesNamed, startRun } from './replay/rule-sets.js'
export { MAX_PLAYER_LENGTH, MAX_SEED_LENGTH } from './replay/setup.js'
export { checkClaim, describeResult, verifyPlayback, verifyReplay } from './replay/verify.js'
export type { GameEvent, Run, RunOptions } from './run.js'
