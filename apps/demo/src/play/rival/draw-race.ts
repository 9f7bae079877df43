import { FIELD } from '@retro/rules'
import { GHOST_SHADES, INK } from '../../art/colours.js'
import { OUTLINE } from '../../art/palette.js'
import { GHOST_ART } from '../../art/thief.js'
import { MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { toPixels } from '../../render/motion.js'
import { type Painter, smallWidth } from '../../render/painter.js'
import { drawPlate } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawFaintThief } from '../field/thief.js'
import { isOnScreen, type Scene } from '../heist/scene.js'
import type { RaceView } from './race.js'
import { leadWords } from './words.js'

const NAME_LETTERS = 12
const FAINT = 0.7
/** In the job report, between the labels and the figures of the take. */
const CARD = { x: 80, y: 115, width: 100, height: 54 }

type View = ReadOnly<RaceView>

/** The small font has capitals, and no accents. */
function tagOf({ name }: View): string {
  return [...name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()].slice(0, NAME_LETTERS).join('')
}

const inkOf = (lead: number): number => (lead > 0 ? INK.green : lead < 0 ? INK.red : INK.white)
const within = (value: number, from: number, size: number, margin: number): number =>
  Math.max(from + margin, Math.min(from + size - margin, value))

/** In the floor's pixels. Out of sight, its face stays at the nearest edge. */
export function drawGhost(context: DrawContext, scene: Scene, race: View): void {
  const { paint } = context
  const { thief, tick } = race
  if (!thief || thief.pose === 'down') return
  const [x, y] = toPixels(thief)
  if (!isOnScreen(scene, thief, 6)) {
    const [edgeX, edgeY] = [within(x, scene.left, FIELD.width, 7), within(y, scene.top, FIELD.height, 6)]
    paint.picture(GHOST_ART.face, edgeX, edgeY, { alpha: FAINT })
    return
  }
  const walkTick = thief.pose === 'walk' ? tick : null
  drawFaintThief(context, GHOST_ART, { x, y: y - 3, facing: thief.facing, walkTick }, FAINT)
  paint.small(tagOf(race), x, y - 21, { colour: GHOST_SHADES.light, alpha: 0.85, align: 'centre' })
}

/** At the top of the field. */
export function drawLead(paint: Painter, race: View): void {
  const { points, isOut } = race
  const label = `VS ${tagOf(race)}${isOut ? ' (OUT)' : ''} `
  const lead = points > 0 ? `+${points}` : `${points}`
  const left = Math.round(MIDDLE - smallWidth(label + lead) / 2)
  paint.rect(left - 2, 2, smallWidth(label + lead) + 5, 9, INK.night, 0.55)
  paint.small(label, left, 3, { colour: GHOST_SHADES.main })
  paint.small(lead, left + smallWidth(label), 3, { colour: inkOf(points) })
}

/** Pinned to a graded job report. */
export function drawSplit(paint: Painter, race: View): void {
  const { x, y, width } = CARD
  const middle = x + width / 2
  const [points, time] = leadWords(race).map((words) => words.toUpperCase())
  paint.fill({ ...CARD, x: x + 2, y: y + 2 }, OUTLINE, 0.3)
  drawPlate(paint, CARD, GHOST_SHADES.dark)
  paint.picture(GHOST_ART.face, middle, y + 9)
  paint.small(`VS ${tagOf(race)}`, middle, y + 17, { colour: GHOST_SHADES.light, align: 'centre' })
  paint.small(points, middle, y + 30, { colour: inkOf(race.points), align: 'centre' })
  paint.small(time, middle, y + 41, {
    colour: race.isOut ? INK.dim : inkOf(race.seconds ?? 0),
    align: 'centre',
  })
}
