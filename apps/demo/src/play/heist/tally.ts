import { type FloorTally, HEIST_ROBOTS, HEIST_SOURCES, type HeistSource, type HeistState } from '@retro/rules'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { GLOWS, SHADOWS } from '../../art/light.js'
import { RAMP } from '../../art/palette.js'
import { HEIST_ROBOT_ART } from '../../art/robots/heist.js'
import { THIEF_ART } from '../../art/thief.js'
import { drawCell, drawHoard, drawShower } from '../../render/backdrops.js'
import { MIDDLE } from '../../render/dimensions.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { EventLog } from '../../render/event-log.js'
import { looped } from '../../render/motion.js'
import type { Area, Painter } from '../../render/painter.js'
import { drawCaption, drawHeading, drawPanel, drawPlate } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { winnerVerdict } from '../verdicts.js'
import { drawGrading } from './grading.js'
import { killBonusVerdict } from './verdicts.js'

const CELL = { width: 80, height: 38, across: 3 }
const TALL_CELL_HEIGHT = 90
const GRID_MIDDLE = 98

const SOURCE_NAMES: Record<HeistSource, string> = {
  robots: 'ROBOTS',
  loot: 'LOOT',
  warden: 'WARDEN',
  lock: 'LOCKS',
  sheet: 'BONUSES',
  bonus: 'MOST KILLS',
}

type State = ReadOnly<HeistState>
type Row = ReadOnly<Pick<FloorTally['result']['rows'][number], 'type' | 'kills' | 'points'>>

/** A few kinds get tall cards, with the robot twice its size. More get wide ones, with the robot at the side. */
function drawKind(
  context: DrawContext,
  { type, kills, points }: Row,
  card: Area,
  isCounting: boolean,
  tick: number,
): void {
  const { paint } = context
  const { poses, shades } = HEIST_ROBOT_ART[type]
  const { x, y, width, height } = card
  const scale = height > width ? 2 : 1
  const photo =
    scale > 1
      ? { x: x + 1, y: y + 1, width: width - 2, height: 50 }
      : { x: x + 1, y: y + 1, width: 25, height: height - 2 }
  const [middleX, middleY] = [photo.x + photo.width / 2, photo.y + photo.height / 2]
  const [left, right, top] = [x + (scale > 1 ? 7 : 29), x + width - 6, y + height - 32]
  drawPlate(paint, card, isCounting ? INK.white : shades.dark)
  paint.fill(photo, shades.deep, 0.7)
  if (scale > 1) paint.picture(GLOWS.medium, middleX, middleY, { colour: shades.main, alpha: 0.4 })
  paint.picture(SHADOWS.medium, middleX, middleY + 9 * scale, { scale })
  paint.picture(looped(poses, tick, 9, context.reducedMotion), middleX, middleY, { scale })
  paint.small(HEIST_ROBOTS[type].name, left, top, { colour: shades.light })
  if (kills.length === 1) {
    paint.text(`×${kills[0]}`, left + 1, top + 10, { colour: INK.white })
    paint.small(`${points[0]}`, right, top + 21, { colour: INK.gold, align: 'right' })
    return
  }
  for (const [player, count] of kills.entries()) {
    paint.small(`×${count}`, left, top + 11 + player * 9, { colour: PLAYER_SHADES[player].main })
    paint.small(`${points[player]}`, right + 2, top + 11 + player * 9, { colour: INK.gold, align: 'right' })
  }
}

function cardAt(index: number, all: number): Area {
  const height = all > CELL.across ? CELL.height : TALL_CELL_HEIGHT
  const line = Math.floor(index / CELL.across)
  const left = MIDDLE - (Math.min(CELL.across, all - line * CELL.across) * CELL.width) / 2
  const top = GRID_MIDDLE - (Math.ceil(all / CELL.across) * height) / 2
  return {
    x: left + (index % CELL.across) * CELL.width + 1,
    y: top + line * height,
    width: CELL.width - 2,
    height: height - 2,
  }
}

function drawKills(
  context: DrawContext,
  { wave, tick, stageSince, players }: State,
  { result, counter }: ReadOnly<FloorTally>,
): void {
  const { paint } = context
  const { rows, phase } = counter
  const all = result.rows.length
  drawShower(context, tick - stageSince)
  drawHeading(paint, `FLOOR ${wave}`, 6, INK.white)
  drawHeading(paint, 'CLEARED!', 18, INK.gold, 2)
  if (all === 0) drawHeading(paint, 'NO KILLS. A GHOST!', GRID_MIDDLE - 4, INK.white)
  for (const [index, { type }] of result.rows.entries()) {
    const card = cardAt(index, all)
    const isCounting = phase === 'counting' && index === rows.length - 1
    const nothing = players.map(() => 0)
    drawKind(context, rows[index] ?? { type, kills: nothing, points: nothing }, card, isCounting, tick)
    // A kind waits its turn in the shade.
    if (index >= rows.length) paint.fill(card, INK.night, 0.45)
  }

  const isPaid = !['lead-in', 'counting', 'totals'].includes(phase)
  const verdict = killBonusVerdict(result)
  if (isPaid && verdict) drawCaption(paint, verdict.toUpperCase(), 194, INK.green)
  for (const player of players.keys()) {
    const x = MIDDLE + (player - (players.length - 1) / 2) * 96
    const kills = rows.reduce((sum, row) => sum + row.kills[player], 0)
    const hasBonus = isPaid && result.bonus[player] > 0
    drawPlate(
      paint,
      { x: x - 45, y: 159, width: 90, height: 26 },
      hasBonus ? INK.gold : PLAYER_SHADES[player].dark,
    )
    paint.picture(THIEF_ART[player].poses[0][0], x - 33, 171)
    paint.small(`${kills} ${kills === 1 ? 'ROBOT' : 'ROBOTS'}`, x - 22, hasBonus ? 164 : 169, {
      colour: PLAYER_SHADES[player].light,
    })
    if (hasBonus) paint.small(`BONUS ${result.bonus[player]}`, x - 22, 174, { colour: INK.gold })
  }
}

/** Against a height chart, with a number. */
function drawMugshot(paint: Painter, player: number, x: number, top: number): void {
  const photo = { x: x - 20, y: top, width: 40, height: 40 }
  drawPlate(paint, photo, INK.white, RAMP.steel[4])
  for (let y = 5; y < photo.height; y += 6)
    paint.rect(photo.x + 1, top + y, photo.width - 2, 1, RAMP.steel[3])
  paint.picture(THIEF_ART[player].poses[0][0], x, top + 19, { scale: 2 })
  paint.rect(x - 14, top + 30, 28, 9, INK.night)
  paint.small(`NO.${player + 1}`, x, top + 31, { align: 'centre' })
}

/** Where the whole run's points came from. */
function drawBusted(context: DrawContext, state: State): void {
  const { paint } = context
  const { tick, stageSince, stage, earnings, players, wave, kills, bestCombo } = state
  const isAlone = players.length === 1
  drawCell(context, stage === 'tally' ? tick - stageSince : Infinity)
  drawPanel(paint, { x: isAlone ? 38 : 16, y: 8, width: isAlone ? 180 : 224, height: 182 }, INK.red)
  drawHeading(paint, 'BUSTED', 17, INK.red, 2)
  paint.small(`FLOOR ${wave}   KILLS ${kills}   BEST COMBO ${bestCombo}`, MIDDLE, 40, {
    colour: INK.dim,
    align: 'centre',
  })

  const sources = HEIST_SOURCES.filter((source) => source !== 'bonus' || !isAlone)
  const labelX = isAlone ? 50 : 28
  for (const [line, source] of sources.entries())
    paint.text(SOURCE_NAMES[source], labelX, 97 + line * 10, { colour: INK.dim })
  paint.rect(labelX, 158, 256 - labelX * 2, 1, INK.edge)
  paint.text('SCORE', labelX, 163, { colour: INK.gold })
  for (const [player, { score }] of players.entries()) {
    const right = isAlone ? 206 : 160 + player * 68
    drawMugshot(paint, player, isAlone ? MIDDLE : right - 20, 52)
    for (const [line, source] of sources.entries())
      paint.text(`${earnings[player][source]}`, right, 97 + line * 10, { align: 'right' })
    paint.text(`${score}`, right, 163, { colour: INK.gold, align: 'right' })
  }
  const verdict = winnerVerdict(players.map(({ score }) => score))
  paint.small(verdict?.toUpperCase() ?? 'GAME OVER', MIDDLE, 177, {
    colour: verdict ? INK.green : INK.dim,
    align: 'centre',
  })
}

/** A floor's kills and then its report, or the end of the game. */
export function drawHeistTally(
  context: DrawContext,
  state: State,
  tally: ReadOnly<FloorTally> | null,
  log: ReadOnly<EventLog>,
): void {
  if (state.over || !tally) {
    drawBusted(context, state)
    return
  }
  drawHoard(context, state.tick)
  if (tally.sheet) drawGrading(context, state, tally.result, tally.sheet, log)
  else drawKills(context, state, tally)
}
