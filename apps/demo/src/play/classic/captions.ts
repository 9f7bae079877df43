import {
  type ClassicRun,
  DOORSTEPS,
  type GameEvent,
  OUTWARD,
  type Place,
  WARNING_SECONDS,
} from '@retro/rules'
import { SIDES } from '@retro/seeded-maze'
import { INK, PLAYER_SHADES, WARDEN_SHADES } from '../../art/colours.js'
import { MARKS } from '../../art/marks.js'
import { WARDEN_ART } from '../../art/warden.js'
import { type DrawContext, isBlinkOn } from '../../render/draw-context.js'
import type { PastEvent } from '../../render/event-log.js'
import { toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'

const CAPTION_TICKS = 110

interface Caption {
  text: string
  colour: number
}

function captionFor(event: ReadOnly<GameEvent>): Caption | undefined {
  if (event.type === 'room-left') return { text: `"${event.taunt}"`, colour: event.fled ? INK.red : INK.gold }
  if (event.type === 'room-cleared') return { text: `ROOM CLEAR! +${event.bonus}`, colour: INK.green }
  if (event.type === 'extra-life') return { text: 'EXTRA LIFE!', colour: PLAYER_SHADES[event.player].main }
  if (event.type === 'shield-sparked') return { text: 'THE WALLS KILL!', colour: INK.red }
  if (event.type === 'warden-warning') return { text: 'THE WARDEN IS COMING', colour: WARDEN_SHADES.main }
  if (event.type === 'warden-entered') return { text: 'THE WARDEN! GET OUT!', colour: WARDEN_SHADES.main }
  return undefined
}

/** The newest thing worth saying, while it is fresh. */
export function latestCaption(events: readonly ReadOnly<PastEvent>[], now: number): Caption | undefined {
  return events
    .filter(({ tick }) => now - tick < CAPTION_TICKS)
    .map(({ event }) => captionFor(event))
    .filter((said) => said !== undefined)
    .at(-1)
}

function drawExits({ paint }: DrawContext, { entry }: Place): void {
  const arrows = { north: MARKS.up, south: MARKS.down, east: MARKS.right, west: MARKS.right }
  for (const side of SIDES) {
    if (side === entry) continue
    const [x, y] = toPixels(DOORSTEPS[side])
    const { dx, dy } = OUTWARD[side]
    paint.picture(arrows[side], x + dx * 10, y + dy * 12, { colour: INK.green, flip: side === 'west' })
  }
}

/** Arrows at the open doors when it is time to leave, and the Warden's ghost at the door that it will use. */
export function drawDoorSigns(context: DrawContext, { state, wardenClock }: ReadOnly<ClassicRun>): void {
  const { room, place } = state
  if (room.everyoneDown || !isBlinkOn(context)) return
  if (room.robots.length === 0 || room.warden) drawExits(context, place)
  if (room.warden || wardenClock.seconds > WARNING_SECONDS) return
  const [x, y] = toPixels(DOORSTEPS[place.entry])
  const { dx, dy } = OUTWARD[place.entry]
  context.paint.picture(WARDEN_ART.flying, x + dx * 11, y + dy * 11, { alpha: 0.8 })
}
