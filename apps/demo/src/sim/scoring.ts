import { TRAITS } from './robot-kinds.js'
import type { Run } from './run.js'
import type { Robot } from './state.js'

const BONUS_PER_ROBOT = 10

export function award(run: Run, player: number, points: number): void {
  if (run.options.attract) return
  run.state.players[player].score += points
  run.lives[player].reportScore(run.state.players[player].score)
}

/** Those whose game goes on, even if they are between lives. */
function contenders(run: Run): number[] {
  return run.lives.flatMap((lives, player) => (lives.state === 'over' ? [] : [player]))
}

/** `by` is null for a kill that no player made; its points are shared. */
export function scoreKill(run: Run, robot: Robot, by: number | null): void {
  run.tally.record(by, robot.kind)
  const earners = by === null ? contenders(run) : [by]
  for (const player of earners) award(run, player, TRAITS[robot.kind].points / earners.length)
}

export function scoreClearedRoom(run: Run): void {
  const bonus = run.state.room.robotsAtStart * BONUS_PER_ROBOT
  for (const player of contenders(run)) award(run, player, bonus)
  run.emit({ type: 'room-cleared', bonus })
}

/** Cleared rooms raise the lock's prize, so that fighting beats running. */
export function lockPointsPerSecond(roomsCleared: number): number {
  return 10 + 15 * roomsCleared
}
