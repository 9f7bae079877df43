import { beginLock } from './lock-stage.js'
import { isOnField } from './room/players.js'
import { beginRoom, ROOMS_PER_SECTOR, restartRoom } from './room/room-stage.js'
import type { Run } from './run.js'
import { beginTally, endTally } from './tally-stage.js'

/** Something that happens after a delay. A name rather than a function, so that it can be saved. */
export type Cue = 'wake-robots' | 'open-fire' | 'restart-room' | 'end-scroll' | 'end-lock' | 'end-tally'

export function endGame(run: Run): void {
  run.state.over = true
  run.emit({ type: 'game-over' })
  beginTally(run)
}

export const CUES: Record<Cue, (run: Run) => void> = {
  'wake-robots': ({ state }) => {
    state.room.robotsAwake = true
  },
  'open-fire': ({ state }) => {
    state.room.robotsMayFire = true
  },
  'restart-room': (run) => {
    for (const lives of run.lives) lives.next()
    if (run.lives.some(isOnField)) restartRoom(run)
    else endGame(run)
  },
  'end-scroll': (run) => {
    // The demo stays in the rooms, where the title can be read over it.
    if (run.state.roomsPassed < ROOMS_PER_SECTOR || run.options.attract) beginRoom(run)
    else beginLock(run)
  },
  'end-lock': beginTally,
  'end-tally': endTally,
}
