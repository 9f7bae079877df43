import { type ClassicRun, type TallyLine, tallyLines, type WaveTally } from '@retro/rules'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { CLASSIC_ROBOT_ART } from '../../art/robots/classic.js'
import { SLIM_THIEF_ART } from '../../art/thief.js'
import { drawCell, drawHoard } from '../../render/backdrops.js'
import { MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import { looped } from '../../render/motion.js'
import type { Painter } from '../../render/painter.js'
import { drawCaption, drawHeading, drawPanel } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { winnerVerdict } from '../verdicts.js'
import { bonusVerdict } from './verdicts.js'

const FIRST_ROW = 52
const ROWS_HEIGHT = 112
const WIDEST_PITCH = 19
const TOTAL = 172
const VERDICT = 194

interface Columns {
  label: number
  /** The right edge of each player's two numbers. */
  counts: number[]
  points: number[]
}

const ALONE: Columns = { label: 36, counts: [160], points: [228] }
const TOGETHER: Columns = { label: MIDDLE - 35, counts: [86, 194], points: [58, 246] }

function drawLine(
  { paint, ticks, reducedMotion }: DrawContext,
  columns: Columns,
  line: ReadOnly<TallyLine>,
  y: number,
): void {
  const { source, counts, points } = line
  const art =
    source in CLASSIC_ROBOT_ART ? CLASSIC_ROBOT_ART[source as keyof typeof CLASSIC_ROBOT_ART] : undefined
  if (art) paint.picture(looped(art.poses, ticks, 10, reducedMotion), columns.label + 4, y + 3)
  paint.text(source.toUpperCase(), columns.label + (art ? 16 : 0), y, {
    colour: art?.shades.light ?? INK.white,
  })
  counts.forEach((count, player) => {
    paint.text(`${count}`, columns.counts[player], y, { colour: PLAYER_SHADES[player].main, align: 'right' })
    paint.text(`${points[player]}`, columns.points[player], y, { align: 'right' })
  })
}

function drawTotal(paint: Painter, columns: Columns, label: string, lines: TallyLine[]): void {
  paint.fill({ x: 24, y: TOTAL - 7, width: 208, height: 1 }, INK.edge)
  paint.text(label, columns.label, TOTAL, { colour: INK.gold })
  columns.points.forEach((x, player) => {
    const total = lines.reduce((sum, { points }) => sum + points[player], 0)
    paint.text(`${total}`, x, TOTAL, { colour: INK.gold, align: 'right' })
  })
}

/** Where a wave's points came from or, at the end, the whole run's. */
export function drawTally(context: DrawContext, run: ReadOnly<ClassicRun>, tally: ReadOnly<WaveTally>): void {
  const { paint } = context
  const { state, scores } = run
  const { rows, phase } = tally.counter
  const columns = scores.length === 1 ? ALONE : TOGETHER
  if (state.over) drawCell(context, state.stage === 'tally' ? state.tick - state.stageSince : Infinity)
  else drawHoard(context, state.tick)
  const margin = scores.length === 1 ? 16 : 2
  drawPanel(paint, { x: margin, y: 5, width: 2 * (MIDDLE - margin), height: 182 })
  if (state.over) drawHeading(paint, `GAME OVER IN WAVE ${state.wave}`, 14, INK.red)
  else drawHeading(paint, `WAVE ${state.wave} COMPLETE`, 14, INK.gold)
  columns.counts.forEach((x, player) => {
    paint.picture(SLIM_THIEF_ART[player].poses[0][0], x - 5, 38)
    paint.text('POINTS', columns.points[player], 36, { colour: INK.dim, align: 'right' })
  })

  const lines = tallyLines(state)
  const isCounting = !state.over && (phase === 'lead-in' || phase === 'counting')
  const shown = isCounting
    ? rows.map(({ type, kills, points }) => ({ source: type, counts: kills, points }))
    : lines
  // Two players' lines leave room for a bonus, which is paid last.
  const places = lines.filter(({ source }) => source !== 'bonus').length + scores.length - 1
  const pitch = Math.min(WIDEST_PITCH, Math.floor(ROWS_HEIGHT / places))
  for (const [index, line] of shown.entries()) drawLine(context, columns, line, FIRST_ROW + index * pitch)
  if (lines.length === 0) paint.line('NO POINTS THIS TIME', 100, INK.dim)
  if (isCounting) return

  drawTotal(paint, columns, state.over ? 'SCORE' : 'THIS WAVE', lines)
  const verdict = state.over ? winnerVerdict(scores) : phase !== 'totals' && bonusVerdict(run, tally)
  if (verdict) drawCaption(paint, verdict.toUpperCase(), VERDICT, INK.green)
}
