// Checked by `tsc`, and never run.
import { tween } from '../src/index.js'

declare const ship: { x: number; y: number; name: string; shield?: number; scale: { x: number } }
const options = { duration: 1 }

tween(ship, { x: 1, y: 2 }, options)
tween(ship.scale, { x: 2 }, options)
tween([0, 0], { 1: 5 }, options)
// @ts-expect-error: not a number
tween(ship, { name: 1 }, options)
// @ts-expect-error: not a number
tween(ship, { scale: 2 }, options)
// @ts-expect-error: it may be undefined
tween(ship, { shield: 1 }, options)
// @ts-expect-error: no such property
tween(ship, { x: 1, z: 1 }, options)
// @ts-expect-error: the goal is not a number
tween(ship, { x: '1' }, options)

export class Sprite {
  x = 0
  readonly entrance = tween(this, { x: 100 }, options)
}
