import { FIELD, type FloorKind, type HeistState, VAULT_TICKS } from '@retro/deadbolt'
import { easeInCubic, easeInQuad, easeOutCubic, tween, wait } from '@retro/timer'
import { DANGER } from '../art/palette.js'
import { TILESETS } from '../art/tiles/index.js'
import { INK } from '../colours.js'
import { MIDDLE } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import { scripted, through, toPixel } from '../motion.js'
import type { ReadOnly } from '../read-only.js'
import { drawHeading } from '../widgets/panel.js'
import { BOSS_LANDS_AT } from './boss.js'

const FLOOR_NAMES: Record<FloorKind, string> = {
  offices: 'THE OFFICES',
  servers: 'THE SERVER HALL',
  tunnels: 'THE TUNNELS',
  archive: 'THE ARCHIVE',
}

const IRIS = { opens: 34, closes: 16, smallest: 14, largest: 320 }
const BANNER_TICKS = 110

/** It slides in from the left, stays, and leaves by the right. */
const bannerAt = scripted({ x: -FIELD.width, height: 0 }, (banner) => [
  tween(banner, { x: 0, height: 1 }, { duration: 350, ease: easeOutCubic }),
  wait(1200),
  tween(banner, { x: FIELD.width, height: 0 }, { duration: 280, ease: easeInCubic }),
])

function drawBanner(
  { paint, reducedMotion }: DrawContext,
  age: number,
  y: number,
  label: string,
  name: string,
  colour: number,
): void {
  if (age < 0 || age >= BANNER_TICKS) return
  const { x, height } = reducedMotion ? { x: 0, height: 1 } : bannerAt(age)
  const half = Math.round(height * 13)
  paint.rect(0, y - half, FIELD.width, half * 2, INK.night, 0.8)
  for (const edge of [-half, half]) paint.rect(0, y + edge, FIELD.width, 1, colour, height)
  paint.small(label, MIDDLE - x, y - 10, { colour, align: 'centre' })
  paint.shifted(x, 0, () => drawHeading(paint, name, y, INK.white))
}

/** Black but for a circle that is `open` from 0 to 1. With reduced motion it is a fade. */
function drawIris(
  { paint, reducedMotion }: DrawContext,
  { camera }: ReadOnly<HeistState>,
  at: { x: number; y: number },
  open: number,
): void {
  if (open >= 1) return
  if (reducedMotion) {
    paint.rect(0, 0, FIELD.width, FIELD.height, INK.night, (1 - open) * 0.8)
    return
  }
  const [x, y] = [toPixel(at.x - camera.x), toPixel(at.y - camera.y) - 6]
  const radius = IRIS.smallest + easeInQuad(open) * IRIS.largest
  for (let row = 0; row < FIELD.height; row += 2) {
    const half = Math.round(Math.sqrt(Math.max(0, radius ** 2 - (row + 1 - y) ** 2)))
    paint.rect(0, row, x - half, 2, INK.night)
    paint.rect(x + half, row, FIELD.width - x - half, 2, INK.night)
  }
}

/** How a floor begins and ends, and how the boss is announced. */
export function drawCurtains(context: DrawContext, state: ReadOnly<HeistState>): void {
  const { tick, stage, stageSince, floor, wave, boss, camera } = state
  const age = tick - stageSince
  if (stage === 'vault') drawIris(context, state, floor.vault, through(VAULT_TICKS - age, IRIS.closes))
  if (stage !== 'floor') return
  drawIris(context, state, floor.start, through(age, IRIS.opens))
  // On the side of the screen where the players are not.
  const y = toPixel(floor.start.y - camera.y) < 70 ? FIELD.height - 28 : 54
  if (!floor.arena)
    drawBanner(context, age - 8, y, `FLOOR ${wave}`, FLOOR_NAMES[floor.kind], TILESETS[floor.kind].colour)
  else if (boss?.pose === 'arriving')
    drawBanner(
      context,
      (tick - boss.posedAt - BOSS_LANDS_AT) * 1.45,
      126,
      'HEAD OF SECURITY',
      'THE WARDEN',
      DANGER,
    )
}
