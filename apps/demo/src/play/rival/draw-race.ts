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
const SIGHT_MARGIN = 6
/** From the ghost's centre to its name, which goes under its feet where the lead would hide it. */
const TAG_RISE = 21
const TAG_DROP = 8
const LEAD_FOOT = 12
/** In the job report, between the labels and the figures of the take. */
const CARD = { x: 80, y: 115, width: 100, height: 54 }

type View = ReadOnly<RaceView>

/** The small font has Latin capitals, and no accents. */
function tagOf({ name }: View): string {
  const letters = [...name.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase()].slice(0, NAME_LETTERS)
  return letters.some((letter) => /[A-Z0-9]/.test(letter)) ? letters.join('') : 'RIVAL'
}

const inkOf = (lead: number): number => (lead > 0 ? INK.green : lead < 0 ? INK.red : INK.white)
const within = (value: number, from: number, size: number, margin: number): number =>
  Math.max(from + margin, Math.min(from + size - margin, value))

/** In the floor's pixels. */
export function drawGhost(context: DrawContext, scene: Scene, { thief, tick }: View): void {
  if (!thief || thief.pose === 'down' || !isOnScreen(scene, thief, SIGHT_MARGIN)) return
  const [x, y] = toPixels(thief)
  const walkTick = thief.pose === 'walk' ? tick : null
  drawFaintThief(context, GHOST_ART, { x, y: y - 3, facing: thief.facing, walkTick }, FAINT)
}

/** Its name or, out of sight, its face at the nearest edge. It goes over the furniture and the dark, and is never cut off. */
export function drawGhostTag(paint: Painter, scene: Scene, race: View): void {
  const { thief } = race
  if (!thief || thief.pose === 'down') return
  const inField = (x: number, y: number, margin: number): [number, number] => [
    within(x, scene.left, FIELD.width, margin),
    within(y, scene.top, FIELD.height, 6),
  ]
  const [x, y] = toPixels(thief)
  if (!isOnScreen(scene, thief, SIGHT_MARGIN)) {
    paint.picture(GHOST_ART.face, ...inField(x, y, 7), { alpha: FAINT })
    return
  }
  const tag = tagOf(race)
  const hasRoomAbove = y - TAG_RISE >= scene.top + LEAD_FOOT
  const place = inField(x, hasRoomAbove ? y - TAG_RISE : y + TAG_DROP, smallWidth(tag) / 2 + 2)
  paint.small(tag, ...place, { colour: GHOST_SHADES.light, alpha: 0.85, align: 'centre' })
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
