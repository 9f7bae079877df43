// All that other features may import of this one.

export { drawField } from './draw-field.js'
export { drawRun } from './draw-run.js'
export { enterOwedRuns } from './enter-run.js'
export { clearHud, STRIP } from './field/hud.js'
export type { Mode } from './mode.js'
export { MODES, modeOf } from './modes.js'
export { continueRun } from './resuming.js'
export type { FinishedRun, KeptRun, SavedRuns } from './saved-runs.js'
