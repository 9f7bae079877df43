export { CLASSIC_RULES, ClassicRun } from './classic/classic-run.js'
export { type TallyLine, tallyLines } from './classic/earnings.js'
export { DOORSTEPS, layoutOf, OUTWARD, sidePassed } from './classic/layout.js'
export { ROOMS_PER_WAVE, SCROLL_MS } from './classic/stages.js'
export type { Place, RunState } from './classic/state.js'
export { BOUNCE_TICKS, WARNING_SECONDS } from './classic/warden.js'
export type { WaveTally } from './classic/wave-tally.js'
export type { Robot, Shot, Warden } from './common/actors.js'
export type { GameEvent } from './common/events.js'
export type { Heading, Point } from './common/geometry.js'
export { CHOICE_COUNT, choose, IDLE, type Input, QUIT, steer } from './common/input.js'
export { isOnField } from './common/players.js'
export { ROBOT_KINDS, ROBOTS, type RobotKind } from './common/robot-kinds.js'
export { SUBPIXELS, TICK_MS, TICKS_PER_SECOND } from './common/units.js'
export { BUILT_IN_WORDS } from './lock/built-in-words.js'
export { CodeGame } from './lock/code-game.js'
export { HURRY_SECONDS, Lock, type LockState } from './lock/lock.js'
export { Pilot } from './pilot/pilot.js'
export { type PlayOut, playOut } from './pilot/play-out.js'
export { BEGINNER, EXPERT, RUNNER, type Skill } from './pilot/skills.js'
export { Playback } from './replay/playback.js'
export { Recorder } from './replay/recorder.js'
export {
  checkReplaySize,
  MAX_SEED_LENGTH,
  parseRecording,
  type Recording,
  ReplayError,
  toRecording,
} from './replay/recording.js'
export { canPlay } from './replay/rule-sets.js'
export { describeResult, verify, verifyReplay } from './replay/verify.js'
