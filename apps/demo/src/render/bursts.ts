import { FIELD } from '@retro/rules'
import { easeOutBounce, easeOutCubic, easeOutQuad } from '@retro/timer'
import { FIREBALLS, GLINTS, PUFF, RINGS, SCORCHES, SCRAP, STARS } from '../art/blasts.js'
import { pick, scatter } from '../art/brush.js'
import type { Shades } from '../art/colours.js'
import { GLOWS, VIGNETTE } from '../art/light.js'
import { RAMP } from '../art/palette.js'
import { SCREEN } from './dimensions.js'
import type { DrawContext } from './draw-context.js'
import { MEMORY_TICKS } from './event-log.js'
import { arrival, played, through } from './motion.js'

/** Where something happened, in pixels, and how many ticks ago. The place also seeds how its pieces scatter. */
export interface Spot {
  x: number
  y: number
  age: number
}

export const EXPLOSION_TICKS = 40
export const SPARK_TICKS = 16
const SCRAP_FLIGHT_TICKS = 36
export const SCRAP_TICKS = 110
/** The golden angle spreads pieces unevenly, without a random stream. */
const TURN = 2.4
/** The frames of a fireball before this one are white hot. */
const FIRST_MILD_FRAME = 3

export function drawSparks(
  context: DrawContext,
  { x, y, age }: Spot,
  count: number,
  reach: number,
  colour: number,
): void {
  if (context.reducedMotion || age >= SPARK_TICKS) return
  const head = easeOutCubic((age + 1) / SPARK_TICKS)
  const tail = easeOutCubic(age / SPARK_TICKS)
  for (let spark = 0; spark < count; spark++) {
    const vigour = 0.45 + scatter(x, y, spark) * 0.55
    if (age > SPARK_TICKS * vigour) continue
    const angle = x + y + spark * TURN
    const dx = Math.cos(angle) * reach * vigour
    const dy = Math.sin(angle) * reach * vigour
    const size = age < 6 && reach > 16 ? 2 : 1
    if (size > 1) context.paint.rect(x + dx * tail, y + dy * tail, 1, 1, colour)
    context.paint.rect(x + dx * head, y + dy * head, size, size, age < 8 ? RAMP.fire[5] : colour)
  }
}

/** A shot that has met something. */
export function drawImpact(context: DrawContext, spot: Spot, colour: number): void {
  const star = played(STARS, spot.age + (context.reducedFlashing ? 2 : 0), 2)
  if (star) context.paint.picture(star, spot.x, spot.y, { colour })
  drawSparks(context, spot, 3, 13, colour)
}

export function drawRing(
  { paint, reducedMotion }: DrawContext,
  { x, y, age }: Spot,
  colour: number,
  size: keyof typeof RINGS = 'small',
): void {
  const ring = played(RINGS[size], age, 2)
  if (ring && !reducedMotion) paint.picture(ring, x, y, { colour, alpha: 1.2 - age / 2 / RINGS[size].length })
}

export function drawGlint({ paint, reducedFlashing }: DrawContext, { x, y, age }: Spot): void {
  const glint = played(GLINTS, age, 4)
  if (glint && !reducedFlashing) paint.picture(glint, x, y)
}

export function drawDust(
  { paint, reducedMotion }: DrawContext,
  { x, y, age }: Spot,
  count: number,
  reach: number,
): void {
  const puff = played(PUFF, age, 6)
  if (!puff || reducedMotion) return
  const flown = easeOutCubic(age / 24) * reach
  for (let index = 0; index < count; index++) {
    const angle = x + index * TURN
    paint.picture(puff, x + Math.cos(angle) * flown, y + Math.sin(angle) * flown * 0.6 - age / 6, {
      colour: RAMP.steel[4],
      alpha: 0.7,
    })
  }
}

/** Pieces that are thrown up, bounce, and lie a while. */
export function drawScrap(
  context: DrawContext,
  { x, y, age }: Spot,
  count: number,
  { main, light }: Shades,
): void {
  if (age >= SCRAP_TICKS) return
  const flown = arrival(context, age, SCRAP_FLIGHT_TICKS, easeOutQuad)
  const rise =
    arrival(context, age, 7, easeOutQuad) - arrival(context, age - 7, SCRAP_FLIGHT_TICKS - 7, easeOutBounce)
  const alpha = through(SCRAP_TICKS - age, 40) * (flown < 1 ? 1 : 0.7)
  for (let piece = 0; piece < count; piece++) {
    const luck = scatter(x, y, piece)
    const angle = y + piece * TURN
    const distance = flown * (8 + luck * 16)
    context.paint.tile(
      SCRAP[(piece + Math.floor(flown * 6)) % SCRAP.length],
      x - 2 + Math.cos(angle) * distance,
      y + 2 + Math.sin(angle) * distance * 0.7 - (context.reducedMotion ? 0 : rise) * (16 - luck * 9),
      piece % 3 === 0 ? RAMP.steel[4] : piece % 3 === 1 ? main : light,
      alpha,
    )
  }
}

/** What an explosion leaves on the floor, and the light that it throws there. */
export function drawScorch({ paint, reducedFlashing }: DrawContext, { x, y, age }: Spot): void {
  paint.picture(pick(SCORCHES, scatter(x, y)), x, y + 4, { alpha: through(MEMORY_TICKS - age, 120) })
  if (!reducedFlashing && age < 22)
    paint.picture(GLOWS.large, x, y, { colour: RAMP.fire[3], alpha: 0.5 * (1 - age / 22) })
}

export function drawFireball(context: DrawContext, { x, y, age }: Spot, size: keyof typeof FIREBALLS): void {
  const frames = pick(FIREBALLS[size], scatter(x, y))
  // The fire is quick and the smoke lingers, so that what is behind it soon shows.
  const frame = age < 12 ? age / 2 : 6 + (age - 12) / 5
  const shown =
    age >= 0 && frames[Math.floor(Math.max(frame, context.reducedFlashing ? FIRST_MILD_FRAME : 0))]
  if (shown) context.paint.picture(shown, x, y, { flip: x % 2 === 0 })
}

export function drawExplosion(
  context: DrawContext,
  spot: Spot,
  size: keyof typeof FIREBALLS,
  colour: number,
): void {
  if (size !== 'small') drawRing(context, spot, colour)
  drawFireball(context, spot, size)
  drawSparks(context, spot, size === 'small' ? 6 : 10, size === 'small' ? 22 : 36, RAMP.fire[4])
}

/** Tints the whole picture, and fades. */
export function drawFlash(
  { paint, reducedFlashing }: DrawContext,
  age: number,
  colour: number,
  strength: number,
): void {
  if (!reducedFlashing && age < 12) paint.fill(SCREEN, colour, strength * (1 - age / 12))
}

/** Tints the edges of the field. */
export function drawEdges({ paint }: DrawContext, colour: number, alpha: number): void {
  paint.picture(VIGNETTE, FIELD.width / 2, FIELD.height / 2, { colour, alpha, scale: 2 })
}

/** How far a knock of so many pixels has the picture off its place. */
export function shake({ reducedMotion }: DrawContext, age: number, pixels: number): [x: number, y: number] {
  const left = reducedMotion ? 0 : pixels * (1 - through(age, 5 + pixels * 4))
  return [Math.round(Math.cos(age * 2.1) * left), Math.round(Math.sin(age * 2.9 + 1) * left)]
}
