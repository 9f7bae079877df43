import type { Heading } from '@retro/rules'
import { easeOutBounce } from '@retro/timer'
import { pointing } from '../../art/brush.js'
import { BUBBLE, GLOWS, SHADOWS } from '../../art/light.js'
import { RAMP } from '../../art/palette.js'
import type { Picture } from '../../art/picture.js'
import type { ThiefArt } from '../../art/thief.js'
import { MUZZLE_FLASH } from '../../art/weapons.js'
import type { Spot } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, through } from '../../render/motion.js'

const STEP_TICKS = 6
const FLASH_TICKS = 3
const RECOIL_TICKS = 5
export const FALL_TICKS = 88

/** The index of a heading in a list that runs from down, by the right, to up. The left is the right, flipped. */
function facingIndex({ dx, dy }: Readonly<Heading>): number {
  return 2 - dy * (dx === 0 ? 2 : 1)
}

interface Stance {
  /** The middle of the sprite, in pixels. */
  x: number
  y: number
  facing: Readonly<Heading>
  /** Null when standing. */
  walkTick: number | null
  /** Ticks since the last shot, or null with the gun put away. */
  sinceShot: number | null
}

function poseOf(
  { poses }: Pick<ThiefArt, 'poses'>,
  facing: Stance['facing'],
  walkTick: number | null,
): Picture {
  return poses[facingIndex(facing)][walkTick === null ? 0 : 1 + (Math.floor(walkTick / STEP_TICKS) % 4)]
}

/** With no gun and no shadow. */
export function drawFaintThief(
  { paint }: DrawContext,
  art: Pick<ThiefArt, 'poses'>,
  { x, y, facing, walkTick }: Omit<Stance, 'sinceShot'>,
  alpha: number,
): void {
  paint.picture(poseOf(art, facing, walkTick), x, y, { flip: facing.dx < 0, alpha })
}

export function drawThief(
  context: DrawContext,
  art: ThiefArt,
  { x, y, facing, walkTick, sinceShot }: Stance,
): void {
  const { paint, reducedMotion, reducedFlashing } = context
  const { dx, dy } = facing
  const [index, flip] = [facingIndex(facing), dx < 0]
  const pose = poseOf(art, facing, walkTick)
  const kick = sinceShot === null || reducedMotion ? 0 : Math.ceil(2 * (1 - through(sinceShot, RECOIL_TICKS)))
  const [handX, handY] = [
    x + (dx === 0 ? dy * -4 : dx * 4) - dx * kick,
    y + 3 + dy * (dy < 0 ? 2 : 1) - dy * kick,
  ]
  const drawGun = (): void => {
    if (sinceShot !== null) paint.picture(art.guns[index], handX, handY, { flip })
  }

  paint.picture(SHADOWS.medium, x, y + pose.height / 2 - 1)
  if (dy < 0) drawGun()
  paint.picture(pose, x - dx * (kick >> 1), y, { flip })
  if (dy >= 0) drawGun()
  if (sinceShot === null || sinceShot >= FLASH_TICKS || reducedFlashing) return
  const reach = dx !== 0 && dy !== 0 ? 8 : 11
  paint.picture(GLOWS.medium, handX + dx * reach, handY + dy * reach, { colour: RAMP.fire[4], alpha: 0.3 })
  paint.picture(
    pointing(MUZZLE_FLASH, dx, dy),
    handX + dx * (reach - sinceShot),
    handY + dy * (reach - sinceShot),
  )
}

export function drawBubble(
  { paint }: DrawContext,
  x: number,
  y: number,
  colour: number,
  alpha: number,
): void {
  paint.picture(BUBBLE, x, y, { colour, alpha })
}

/** Struck, thrown up, and flat on the floor. */
export function drawFallen(context: DrawContext, art: ThiefArt, { x, y, age }: Spot): void {
  const { paint } = context
  const alpha = through(FALL_TICKS - age, 12)
  const height = context.reducedMotion
    ? 0
    : 16 * (arrival(context, age, 10) - arrival(context, age - 10, 30, easeOutBounce))
  paint.picture(SHADOWS.large, x, y + 7, { alpha })
  paint.picture(age < 6 && !context.reducedFlashing ? art.struck : art.sprawled, x, y + 3 - height, { alpha })
}
