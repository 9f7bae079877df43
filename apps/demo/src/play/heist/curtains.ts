import { FIELD, type FloorKind, type HeistState, lastHit, VAULT_TICKS } from '@retro/rules'
import { easeInBack, easeInQuad, easeOutBack, tween, wait } from '@retro/timer'
import { INK } from '../../art/colours.js'
import { DANGER } from '../../art/palette.js'
import { tilesetOf } from '../../art/tiles/index.js'
import { MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { scripted, through } from '../../render/motion.js'
import { drawHeading, drawPlate } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { BOSS_LANDS_AT } from './boss.js'
import { onScreen } from './scene.js'

const FLOOR_NAMES: Record<FloorKind, string> = {
  offices: 'THE OFFICES',
  servers: 'THE SERVER HALL',
  tunnels: 'THE TUNNELS',
  archive: 'THE ARCHIVE',
}

const IRIS = { opens: 34, closes: 16, smallest: 14, largest: 320 }
/** After the last life, the picture closes on the thief. */
const CAUGHT = { lingers: 8, closes: 36 }
const SIGN_TICKS = 105

const SIGN = { width: 136, height: 25 }

/** It drops in from above the screen, hangs a moment, and is pulled back up. */
const signAt = scripted({ y: -SIGN.height }, (sign) => [
  tween(sign, { y: 4 }, { duration: 350, ease: easeOutBack }),
  wait(1100),
  tween(sign, { y: -SIGN.height }, { duration: 300, ease: easeInBack }),
])

/** At the very edge of the field, as play has already begun. */
function drawSign(
  { paint, reducedMotion }: DrawContext,
  age: number,
  isAtFoot: boolean,
  [label, name]: string[],
  colour: number,
): void {
  if (age < 0 || age >= SIGN_TICKS) return
  const fromEdge = signAt(reducedMotion ? SIGN_TICKS / 2 : age).y
  const y = Math.round(isAtFoot ? FIELD.height - SIGN.height - fromEdge : fromEdge)
  drawPlate(paint, { ...SIGN, x: MIDDLE - SIGN.width / 2, y }, colour, INK.night)
  paint.small(label, MIDDLE, y + 3, { colour, align: 'centre' })
  drawHeading(paint, name, y + 12, INK.white)
}

/** Black but for a circle that is `open` from 0 to 1. With reduced motion it is a fade. */
function drawIris(
  { paint, reducedMotion }: DrawContext,
  state: ReadOnly<HeistState>,
  at: { x: number; y: number },
  open: number,
): void {
  if (open >= 1) return
  if (reducedMotion) {
    paint.rect(0, 0, FIELD.width, FIELD.height, INK.night, (1 - open) * 0.8)
    return
  }
  const [x, y] = onScreen(state, at)
  const radius = IRIS.smallest + easeInQuad(open) * IRIS.largest
  for (let row = 0; row < FIELD.height; row += 2) {
    const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row + 7 - y) ** 2)))
    paint.rect(0, row, x - half, 2, INK.night)
    paint.rect(x + half, row, FIELD.width - x - half, 2, INK.night)
  }
}

/** The players arrive in the upper half of the picture, so the lower is free for words. */
export function startsHigh(state: ReadOnly<HeistState>): boolean {
  return onScreen(state, state.floor.start)[1] < FIELD.height / 2
}

/** How a floor begins and ends, and how the boss is announced. */
export function drawCurtains(context: DrawContext, state: ReadOnly<HeistState>): void {
  const { tick, stage, stageSince, floor, wave, boss } = state
  const age = tick - stageSince
  if (stage === 'vault') drawIris(context, state, floor.vault, through(VAULT_TICKS - age, IRIS.closes))
  if (stage !== 'floor') return
  drawIris(context, state, floor.start, through(age, IRIS.opens))
  const fallen = state.lives === 0 && lastHit(state.players)
  if (fallen)
    drawIris(context, state, fallen, 1 - through(tick - fallen.hurtAt - CAUGHT.lingers, CAUGHT.closes))
  // The players come in at the foot of the arena.
  if (boss) drawSign(context, age - BOSS_LANDS_AT, false, ['NOW IT CAN BE HURT', 'THE WARDEN'], DANGER)
  else
    drawSign(
      context,
      age - 8,
      startsHigh(state),
      [`FLOOR ${wave}`, FLOOR_NAMES[floor.kind]],
      tilesetOf(floor).colour,
    )
}
