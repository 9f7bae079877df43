import type { LifeManager } from '@retro/lives'
import type { Tally } from '@retro/tally'
import { ROBOTS, type RobotKind } from '../common/robot-kinds.js'
import type { Player } from './actors.js'
import type { Kill } from './collisions.js'
import type { Earnings, Source } from './earnings.js'

const BONUS_PER_ROBOT = 10

/** What points and kills are written to. */
export interface Scoreboard {
  players: readonly Player[]
  lives: readonly LifeManager[]
  kills: Tally<RobotKind>
  earnings: readonly Earnings[]
  /** False in the demo. */
  earnsPoints: boolean
}

export function award(board: Scoreboard, player: number, source: Source, points: number): void {
  const { players, lives, earnings, earnsPoints } = board
  if (!earnsPoints) return
  earnings[player][source].count++
  earnings[player][source].points += points
  players[player].score += points
  lives[player].reportScore(players[player].score)
}

/** Those whose game goes on, even if they are between lives. */
function playersStillIn({ lives }: Scoreboard): number[] {
  return lives.flatMap(({ state }, player) => (state === 'over' ? [] : [player]))
}

/** The points for a kill that no player made are shared. */
export function scoreKill(board: Scoreboard, { robot, by }: Kill): void {
  board.kills.record(by, robot.kind)
  const earners = by === null ? playersStillIn(board) : [by]
  const source = by === null ? 'accidents' : robot.kind
  for (const player of earners) award(board, player, source, ROBOTS[robot.kind].points / earners.length)
}

/** Returns the bonus that each player got. */
export function scoreClearedRoom(board: Scoreboard, robotsAtStart: number): number {
  const bonus = robotsAtStart * BONUS_PER_ROBOT
  for (const player of playersStillIn(board)) award(board, player, 'rooms', bonus)
  return bonus
}

/** Cleared rooms raise the lock's prize, so that fighting beats running. */
export function lockPointsPerSecond(roomsCleared: number): number {
  return 10 + 15 * roomsCleared
}
