import type { SharedEvent } from '../common/events.js'
import type { Point } from '../common/geometry.js'
import type { RobotKind } from '../common/robot-kinds.js'

/** What happened in a tick of Classic. */
export type ClassicEvent =
  | SharedEvent
  | { type: 'player-fired' }
  | { type: 'robot-fired'; kind: RobotKind }
  | { type: 'robot-destroyed'; at: Point; kind: RobotKind; by: number | null }
  | { type: 'shield-sparked'; at: Point }
  | { type: 'room-started' }
  | { type: 'room-cleared'; bonus: number }
  | { type: 'room-left'; taunt: string; fled: boolean }
  | { type: 'warden-bounced' }

export type EmitClassic = (event: ClassicEvent) => void
