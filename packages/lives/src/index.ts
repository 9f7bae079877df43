export type { LifeState } from './field.js'
export {
  LifeManager,
  type LifeManagerOptions,
  type LifeManagerSnapshot,
  type SpawnEvent,
} from './life-manager.js'
export type { ExtraLives, LifeRules } from './rules.js'
export { Turns } from './turns.js'
export type { PlayerEvent, TurnsOptions } from './turns-options.js'
export type { TurnsSnapshot } from './turns-snapshot.js'
