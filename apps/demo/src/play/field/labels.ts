import type { Spot } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, through } from '../../render/motion.js'
import { smallWidth } from '../../render/painter.js'
import type { Label, Showing } from './effects.js'

export const LABEL_TICKS = 54
const RISE = 10
const HEIGHT = 7
/** So many points are written twice as large. */
const BIG_POINTS = 1000

type Placed = Label & Spot

const scaleOf = ({ says }: Label): number => (typeof says === 'number' && says >= BIG_POINTS ? 2 : 1)
const widthOf = (label: Label): number => smallWidth(`${label.says}`) * scaleOf(label)

/** Whether the older was still showing when the newer came, in a place where they might touch. */
function isInTheWay(older: Placed, newer: Placed): boolean {
  return (
    older.age - newer.age < LABEL_TICKS &&
    Math.abs(older.y - newer.y) < RISE + HEIGHT * Math.max(scaleOf(older), scaleOf(newer)) &&
    Math.abs(older.x - newer.x) < (widthOf(older) + widthOf(newer)) / 2 + 3
  )
}

/** Takes the place of the labels in its way. Points add up, and give way to a word. */
function place(placed: Placed[], label: Placed): void {
  const index = placed.findIndex((older) => isInTheWay(older, label))
  if (index < 0) {
    placed.push(label)
    return
  }
  const { says } = placed[index]
  if (typeof label.says === 'number') {
    if (typeof says === 'string') return
    label.says += says
  }
  placed.splice(index, 1)
  place(placed, label)
}

/** The labels to show now, of which no two overlap. */
export function labelsOf(showing: readonly Showing[]): Placed[] {
  const placed: Placed[] = []
  for (const { x, y, age, effect, event } of showing) {
    const label = effect.label?.(event)
    if (label) place(placed, { x, y, age, says: label.says, colour: label.colour })
  }
  return placed.filter(({ age }) => age < LABEL_TICKS)
}

export function drawLabels(context: DrawContext, showing: readonly Showing[]): void {
  for (const label of labelsOf(showing)) {
    const { x, y, age, says, colour } = label
    const scale = scaleOf(label)
    context.paint.small(`${says}`, x, y - 10 - HEIGHT * scale - arrival(context, age, 24) * RISE, {
      colour,
      scale,
      alpha: through(LABEL_TICKS - age, 10),
      align: 'centre',
    })
  }
}
