import { BOSS_ARRIVING_TICKS, type Boss, type HeistState, HINTS, WARNING_SECONDS } from '@retro/rules'
import { easeOutBack, formatTime } from '@retro/timer'
import { WARDEN_BADGE } from '../../art/badges.js'
import { INK, PLAYER_SHADES, WARDEN_SHADES } from '../../art/colours.js'
import { LOOT_ART } from '../../art/loot.js'
import { OUTLINE, RAMP } from '../../art/palette.js'
import { THIEF_ART } from '../../art/thief.js'
import { UPGRADE_ART } from '../../art/upgrades.js'
import { FOOT, GLYPH, MIDDLE, SCREEN } from '../../render/dimensions.js'
import { type DrawContext, isBlinkOn } from '../../render/draw-context.js'
import { type EventLog, ticksSince } from '../../render/event-log.js'
import { arrival } from '../../render/motion.js'
import { type Painter, smallWidth } from '../../render/painter.js'
import { drawMeter, drawPlate } from '../../render/panel.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawSmallLines } from '../../render/small-lines.js'
import { clearHud, drawScore, MARGIN, padded, STRIP } from '../field/hud.js'
import { waitingVerdict } from './verdicts.js'

const MIDDLE_Y = STRIP.y + 9
const LIVES_WIDTH = 28
const CLOCK_WIDTH = 36
const NEWS_TICKS = 120
const ICON_PITCH = 15

interface Words {
  text: string
  colour: number
  plate?: number
}

const NEWS = [
  { type: 'warden-entered', text: 'THE WARDEN IS HERE!', colour: INK.red, plate: RAMP.fire[1] },
  {
    type: 'warden-warning',
    text: 'THE WARDEN IS COMING',
    colour: WARDEN_SHADES.main,
    plate: WARDEN_SHADES.deep,
  },
  { type: 'extra-life', text: 'EXTRA LIFE!', colour: INK.green },
] as const

type State = ReadOnly<HeistState>

/** The part of the strip between the lives and the clock. */
interface Gap {
  left: number
  right: number
}

function drawClock(context: DrawContext, { wardenSeconds }: State, right: number): void {
  const { paint } = context
  const isUrgent = wardenSeconds === null || wardenSeconds <= WARNING_SECONDS
  const colour = !isUrgent ? WARDEN_SHADES.light : isBlinkOn(context) ? INK.red : INK.white
  paint.picture(WARDEN_BADGE, right - CLOCK_WIDTH + 8, MIDDLE_Y)
  paint.small(
    wardenSeconds === null ? 'RUN!' : formatTime(wardenSeconds * 1000),
    right - CLOCK_WIDTH + 14,
    FOOT + 1,
    { colour },
  )
}

/** An alarm is a lit plate, to catch an eye that is on the fight. */
function drawWords(paint: Painter, { left, right }: Gap, { text, colour, plate }: Words): void {
  const width = right - left
  if (plate) drawPlate(paint, { x: left, y: STRIP.y + 2, width, height: STRIP.height - 2 }, colour, plate)
  drawSmallLines(paint, text, { x: left + width / 2, y: MIDDLE_Y, width }, plate ? INK.white : colour)
}

function drawBossBar(context: DrawContext, { left, right }: Gap, boss: ReadOnly<Boss>, tick: number): void {
  const { paint } = context
  const filled = boss.pose === 'arriving' ? arrival(context, tick - boss.posedAt, BOSS_ARRIVING_TICKS) : 1
  const bar = { x: left + 14, y: STRIP.y + 5, width: right - left - 16, height: 8 }
  paint.picture(WARDEN_BADGE, left + 6, MIDDLE_Y)
  drawMeter(paint, bar, (filled * boss.health) / boss.maxHealth, RAMP.fire[2])
  for (const third of [1, 2]) paint.rect(bar.x + (bar.width * third) / 3, bar.y, 1, bar.height, OUTLINE)
}

/** The floor's number, and as many of the latest upgrades as fit, unless a panel has them all. */
function drawBelongings(
  { paint, hasPanels }: DrawContext,
  { left, right }: Gap,
  { wave, upgrades }: State,
): void {
  const label = `FLOOR ${wave}`
  const room = Math.floor((right - left - smallWidth(label) - 4) / ICON_PITCH)
  const icons = hasPanels ? [] : [...new Set(upgrades)].slice(room > 0 ? -room : upgrades.length)
  const start = (left + right - smallWidth(label) - icons.length * ICON_PITCH) / 2
  paint.small(label, start, FOOT + 1, { colour: INK.dim })
  for (const [index, id] of icons.entries())
    paint.picture(UPGRADE_ART[id], start + smallWidth(label) + 10 + index * ICON_PITCH, MIDDLE_Y)
}

/** The strip under the field. Its middle gives way to the boss's health, then to news, then to a hint. */
export function drawHeistHud(
  context: DrawContext,
  state: State,
  log: ReadOnly<EventLog>,
  hint?: string,
): void {
  const { paint } = context
  const { players, lives, boss, stage, tick } = state
  const scores = players.map(({ score }) => padded(score))
  const [start, end = 0] = scores.map(({ length }) => length * GLYPH + MARGIN)
  const isOnFloor = stage === 'floor'
  const hasClock = isOnFloor && !boss
  const right = SCREEN.width - end - 2
  const gap = { left: start + LIVES_WIDTH + 2, right: right - (hasClock ? CLOCK_WIDTH : 0) }

  clearHud(paint)
  for (const [player, score] of scores.entries()) drawScore(paint, score, player)
  paint.picture(THIEF_ART[0].face, start + 9, MIDDLE_Y)
  paint.small(`×${lives}`, start + 15, FOOT + 1, { colour: lives > 1 ? INK.white : INK.red })
  if (hasClock) drawClock(context, state, right)

  const lesson = hint ?? (isOnFloor && state.hint && HINTS[state.hint])
  const news = NEWS.find(({ type }) => ticksSince(log, type, tick, NEWS_TICKS) < NEWS_TICKS)
  const isHandheld = context.layout !== 'desk'
  if (isHandheld && lesson) paint.hint = lesson
  const words = (isOnFloor && news) || (!isHandheld && lesson && { text: lesson, colour: INK.gold })
  if (boss && isOnFloor) drawBossBar(context, gap, boss, tick)
  else if (words) drawWords(paint, gap, words)
  else drawBelongings(context, gap, state)
}

/** At the foot of the field, for as long as a player is missing from it. */
export function drawWaitingPlayer({ paint }: DrawContext, state: State): void {
  const text = waitingVerdict(state)?.toUpperCase()
  if (!text) return
  const { light, dark } = PLAYER_SHADES[state.players.findIndex(({ pose }) => pose === 'down')]
  const width = smallWidth(text) + 8
  drawPlate(paint, { x: Math.round(MIDDLE - width / 2), y: STRIP.y - 12, width, height: 11 }, dark, INK.night)
  paint.small(text, MIDDLE, STRIP.y - 10, { colour: light, align: 'centre' })
}

/** In the field's top left corner: the keys in hand, each shield's charge, and the combo. */
export function drawPockets(
  context: DrawContext,
  { keys, players, combo, tick }: State,
  log: ReadOnly<EventLog>,
): void {
  const { paint } = context
  let y = 4
  for (const key of keys) {
    paint.tile(LOOT_ART[key].frames[0], MARGIN, y)
    y += 11
  }
  for (const { shield } of players) {
    if (shield === null || shield === 1) continue
    paint.tile(UPGRADE_ART.shield, MARGIN - 2, y)
    drawMeter(paint, { x: MARGIN + 14, y: y + 5, width: 20, height: 4 }, shield, RAMP.ice[3])
    y += 15
  }
  if (combo.hits < 2) return
  const hop = (1 - arrival(context, ticksSince(log, 'robot-killed', tick), 12, easeOutBack)) * 4
  paint.small(`${combo.hits} KILLS`, MARGIN, y - hop / 2, { colour: INK.white })
  drawMeter(paint, { x: MARGIN, y: y + 8, width: 34, height: 4 }, combo.left, INK.gold)
  if (combo.multiplier > 1)
    paint.small(`×${combo.multiplier}`, MARGIN - 1, y + 13 - hop, { colour: INK.gold, scale: 2 })
}
