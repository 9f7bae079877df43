// All that other features may import of this one.

export type { Daily } from './daily.js'
export type { Online } from './online.js'
export { fromReplayLink, isReplayLink } from './places.js'
export { isSoloHeist } from './solo-heist.js'
export { dailyStatus, type Rankings, runStatus, spoken, troubleLines } from './status.js'
