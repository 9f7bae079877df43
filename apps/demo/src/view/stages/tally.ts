import { type ClassicRun, type TallyLine, tallyLines, type WaveTally } from '@retro/deadbolt'
import { bonusVerdict, winnerVerdict } from '../../screens/parts/verdicts.js'
import { PLAYER_ART } from '../art/player.js'
import { ROBOT_ART } from '../art/robots.js'
import { INK, PLAYER_SHADES } from '../colours.js'
import { ABOVE_HUD, MIDDLE } from '../dimensions.js'
import type { DrawContext } from '../draw-context.js'
import type { Painter } from '../painter.js'
import type { ReadOnly } from '../read-only.js'
import { drawPage } from '../widgets/panel.js'

const FIRST_ROW = 52
const ROWS_HEIGHT = 112
const WIDEST_PITCH = 19
const TOTAL = 172
const VERDICT = 191

interface Columns {
  label: number
  /** The right edge of each player's two numbers. */
  counts: number[]
  points: number[]
}

const ALONE: Columns = { label: 36, counts: [160], points: [228] }
const TOGETHER: Columns = { label: MIDDLE - 35, counts: [86, 194], points: [58, 246] }

function drawLine(
  { paint, ticks }: DrawContext,
  columns: Columns,
  line: ReadOnly<TallyLine>,
  y: number,
): void {
  const { source, counts, points } = line
  const art = source in ROBOT_ART ? ROBOT_ART[source as keyof typeof ROBOT_ART] : undefined
  if (art) paint.picture(art.poses[1 + (Math.floor(ticks / 20) % 2)], columns.label + 4, y + 3)
  paint.text(source.toUpperCase(), columns.label + (art ? 16 : 0), y, {
    colour: art?.shades.main ?? INK.white,
  })
  counts.forEach((count, player) => {
    paint.text(`${count}`, columns.counts[player], y, { colour: PLAYER_SHADES[player].main, align: 'right' })
    paint.text(`${points[player]}`, columns.points[player], y, { align: 'right' })
  })
}

function drawTotal(paint: Painter, columns: Columns, label: string, lines: TallyLine[]): void {
  paint.fill({ x: 12, y: TOTAL - 7, width: 232, height: 1 }, INK.edge)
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
  if (state.over) drawPage(paint, `GAME OVER IN WAVE ${state.wave}`, INK.red, ABOVE_HUD)
  else drawPage(paint, `WAVE ${state.wave} COMPLETE`, INK.gold, ABOVE_HUD)
  columns.counts.forEach((x, player) => {
    paint.picture(PLAYER_ART[player].stand, x - 5, 36, { flip: player === 1 })
    paint.text('POINTS', columns.points[player], 34, { colour: INK.dim, align: 'right' })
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
  if (verdict) paint.line(verdict.toUpperCase(), VERDICT, INK.green)
}
