import { type Point, ROBOTS } from '@retro/deadbolt'
import { BLAST, SPARK } from '../art/marks.js'
import { PLAYER_ART } from '../art/player.js'
import { ROBOT_ART } from '../art/robots.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import type { DrawContext } from '../draw-context.js'
import type { PastEvent } from '../event-log.js'
import type { ReadOnly } from '../read-only.js'
import { toPixels } from './actors.js'

const DEBRIS = { pieces: 10, ticks: 32 }
/** The golden angle spreads the pieces unevenly, without a random stream. */
const DEBRIS_TURN = 2.4
const POINTS_TICKS = 50
const DEATH_FRAME_TICKS = 20
const DEATH_TICKS = 88
const SHAKE_TICKS = 14

function drawDebris({ paint, reducedMotion }: DrawContext, at: Point, age: number, colour: number): void {
  if (reducedMotion || age >= DEBRIS.ticks) return
  const [x, y] = toPixels(at)
  const flown = 1 - (1 - age / DEBRIS.ticks) ** 2
  for (let piece = 0; piece < DEBRIS.pieces; piece++) {
    const angle = x + piece * DEBRIS_TURN
    const distance = flown * (10 + (piece % 4) * 5)
    const size = 1 + (piece % 2)
    const area = {
      x: x + Math.cos(angle) * distance,
      y: y + Math.sin(angle) * distance,
      width: size,
      height: size,
    }
    paint.fill(area, colour, 1 - (age / DEBRIS.ticks) ** 3)
  }
}

/** `showsPoints` is false in the demo, where nothing is earned. */
export function drawEffect(
  context: DrawContext,
  { event }: ReadOnly<PastEvent>,
  age: number,
  showsPoints: boolean,
): void {
  const { paint } = context
  if (event.type === 'shot-stopped') {
    const frame = SPARK[Math.floor(age / 4)]
    if (frame) paint.picture(frame, ...toPixels(event.at), { colour: INK.gold })
  } else if (event.type === 'shield-sparked') {
    const frame = BLAST[Math.floor(age / 10)]
    if (age < 20) paint.picture(frame, ...toPixels(event.at), { colour: INK.red })
  } else if (event.type === 'robot-destroyed') {
    const [x, y] = toPixels(event.at)
    const { main, light } = ROBOT_ART[event.kind].shades
    const frame = BLAST[Math.floor(age / 5)]
    if (frame) paint.picture(frame, x, y, { colour: age < 5 && !context.reducedFlashing ? light : main })
    drawDebris(context, event.at, age, main)
    if (!showsPoints || age < 12 || age >= POINTS_TICKS) return
    const colour = event.by === null ? INK.dim : PLAYER_SHADES[event.by].light
    paint.text(`${ROBOTS[event.kind].points}`, x, y - (context.reducedMotion ? 4 : age / 4), {
      colour,
      align: 'centre',
    })
  } else if (event.type === 'player-died' && age < DEATH_TICKS) {
    const { death } = PLAYER_ART[event.player]
    paint.picture(
      death[Math.min(death.length - 1, Math.floor(age / DEATH_FRAME_TICKS))],
      ...toPixels(event.at),
    )
    drawDebris(context, event.at, age, PLAYER_SHADES[event.player].light)
  }
}

/** How many pixels a player's death knocks the room sideways. */
export function shakeFrom(events: readonly ReadOnly<PastEvent>[], now: number): number {
  const death = events.find(({ event, tick }) => event.type === 'player-died' && now - tick < SHAKE_TICKS)
  return death ? Math.round(Math.cos(now - death.tick) * 2 * (1 - (now - death.tick) / SHAKE_TICKS)) : 0
}
