export type { DieOptions } from './die-options.js'
export type { LifeState } from './field.js'
export {
  LifeManager,
  type LifeManagerOptions,
  type LifeManagerSnapshot,
  type SpawnEvent,
} from './life-manager.js'
export type { Continues, ExtraLives, LifeRules } from './rules.js'
export { SharedLives } from './shared-lives.js'
export type { SharedLivesOptions } from './shared-lives-options.js'
export type { SharedLivesSnapshot } from './shared-lives-snapshot.js'
export { Turns } from './turns.js'
export type { PlayerEvent, TurnsOptions } from './turns-options.js'
export type { TurnsSnapshot } from './turns-snapshot.js'
