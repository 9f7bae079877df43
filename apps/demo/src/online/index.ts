// All that other features may import of this one.

export type { Daily } from './daily.js'
export { dailyRivals } from './daily-rivals.js'
export type { Online } from './online.js'
export { fromReplayLink, isReplayLink } from './places.js'
export { raceItems, raceRoute } from './race-items.js'
export { isSoloHeist, isSoloHeistGame } from './solo-heist.js'
export { dailyStatus, type Rankings, runStatus, spoken, streakText, troubleLines } from './status.js'
