import { TICKS_PER_SECOND } from '../../common/units.js'
import { FLOORS } from '../content/floors.js'
import type { HintId } from '../content/hints.js'
import { FLOOR_KINDS } from '../floors/floor.js'
import type { Fight } from './fight.js'

const READING_TICKS = 5 * TICKS_PER_SECOND
/** The first floor stops explaining the gun, and then the arrow, after this many kills. */
const KILLS_TO_LEARN = { gun: 7, arrow: 14 }

function firstFloorHint({ state, nearby }: Fight): HintId | null {
  const { keys, warden, kills } = state
  if (keys.includes('key')) return 'vault'
  if (warden) return 'warden'
  if (kills < KILLS_TO_LEARN.gun && nearby.some(({ pose }) => pose !== 'asleep'))
    return kills === 0 ? 'fire' : 'strafe'
  if (kills === 0) return 'move'
  return kills < KILLS_TO_LEARN.arrow ? 'key' : null
}

/** The first floor teaches the game, and the next three each their own hazard. */
export function hintFor(fight: Fight): HintId | null {
  const { wave, tick, stageSince, floor } = fight.state
  if (fight.options.attract || wave > FLOOR_KINDS.length) return null
  if (wave === 1) return firstFloorHint(fight)
  if (tick - stageSince > READING_TICKS) return null
  return floor.arena ? 'boss' : FLOORS[floor.kind].hint
}
