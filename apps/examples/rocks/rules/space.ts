import { cos, hypot, sin } from '@retro/replay'

export const WIDTH = 1000
export const HEIGHT = 560

/** Speeds are in units a step. */
export interface Body {
  x: number
  y: number
  vx: number
  vy: number
  radius: number
}

/** Space wraps round: a body comes back once it is wholly out of sight. */
export function move(body: Body): void {
  body.x = wrap(body.x + body.vx, WIDTH, body.radius)
  body.y = wrap(body.y + body.vy, HEIGHT, body.radius)
}

function wrap(position: number, length: number, margin: number): number {
  if (position < -margin) return length + margin
  return position > length + margin ? -margin : position
}

export function push(body: Body, heading: number, speed: number): void {
  body.vx += cos(heading) * speed
  body.vy += sin(heading) * speed
}

export function touch(a: Body, b: Body): boolean {
  const reach = a.radius + b.radius
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach && hypot(a.x - b.x, a.y - b.y) < reach
}

/** Bounces two bodies that touch, as billiard balls whose mass is their radius. */
export function bounce(a: Body, b: Body): void {
  const dx = b.x - a.x
  const dy = b.y - a.y
  const closing = (a.vx - b.vx) * dx + (a.vy - b.vy) * dy
  if (closing <= 0) return
  const impulse = (2 * closing) / (dx * dx + dy * dy) / (a.radius + b.radius)
  a.vx -= impulse * b.radius * dx
  a.vy -= impulse * b.radius * dy
  b.vx += impulse * a.radius * dx
  b.vy += impulse * a.radius * dy
}
