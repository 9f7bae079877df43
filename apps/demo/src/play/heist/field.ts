import { type HeistState, type Point, WARNING_SECONDS } from '@retro/rules'
import { INK } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { DANGER, RAMP } from '../../art/palette.js'
import { drawEdges, shake } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import type { EventLog } from '../../render/event-log.js'
import { pulse, through, toPixel, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawEffects, effectsShowing, shakeFrom } from '../field/effects.js'
import { drawLabels } from '../field/labels.js'
import { drawGhost, drawGhostTag } from '../rival/draw-race.js'
import type { RaceView } from '../rival/race.js'
import { BOSS_LANDS_AT, drawBoss, drawBossTelegraph, isInside } from './boss.js'
import { HEIST_EFFECTS } from './effects.js'
import { drawLaser } from './lasers.js'
import { drawPickup } from './loot.js'
import { drawBolt, drawLivesLeft, drawPlayer, drawShot } from './players.js'
import { drawChaser, drawEyes, drawRobot } from './robots.js'
import { isLit, isOnScreen, type Scene, type Standing } from './scene.js'
import { drawTelegraph } from './telegraphs.js'
import { drawDarkness, drawTiles, obstacles } from './tiles.js'
import { drawVault } from './vault.js'

/** From an actor's centre to its feet, and to beyond its farthest pixel. */
const FEET = 6
const ACTOR_REACH = 24
/** From the foot of the vault to the edge of its light, and from one end of the longest laser to the other. */
const VAULT_REACH = 52
const LASER_REACH = 64
const LAMPLIGHT = 0xffd9a0

function sceneOf(context: DrawContext, state: ReadOnly<HeistState>, log: ReadOnly<EventLog>): Scene {
  const { tick, boss } = state
  const effects = effectsShowing(HEIST_EFFECTS, log, tick)
  const sinceLanding = boss?.pose === 'arriving' ? tick - boss.posedAt - BOSS_LANDS_AT : -1
  const [dx, dy] = sinceLanding >= 0 ? shake(context, sinceLanding, 6) : shakeFrom(context, effects)
  const [x, y] = toPixels(state.camera)
  return { state, effects, left: x + dx, top: y + dy }
}

function drawStanding(context: DrawContext, scene: Scene): void {
  const { players, robots, pickups, boss, tick } = scene.state
  const standing: Standing[] = obstacles(context, scene)
  const add = <Thing extends Point>(things: readonly Thing[], draw: (thing: Thing) => void): void => {
    for (const thing of things) {
      if (isOnScreen(scene, thing, ACTOR_REACH) && isLit(scene, thing))
        standing.push({ foot: toPixel(thing.y) + FEET, draw: () => draw(thing) })
    }
  }
  add(pickups, (pickup) => drawPickup(context, pickup, tick))
  add(robots, (robot) => drawRobot(context, robot, tick))
  add(boss ? [boss] : [], (warden) => drawBoss(context, warden, tick))
  add(
    players.filter(({ pose }) => pose !== 'down'),
    (player) => drawPlayer(context, player, players.indexOf(player), tick),
  )
  for (const { draw } of standing.sort((a, b) => a.foot - b.foot)) draw()
}

function drawDark(context: DrawContext, scene: Scene): void {
  drawDarkness(context, scene)
  for (const robot of scene.state.robots)
    if (robot.pose !== 'asleep' && !isLit(scene, robot)) drawEyes(context, ...toPixels(robot))
}

function drawFloor(context: DrawContext, scene: Scene, race?: ReadOnly<RaceView>): void {
  const { state } = scene
  const { floor, tick, boss } = state
  drawTiles(context, scene)
  for (const player of state.players)
    context.paint.picture(GLOWS.large, ...toPixels(player), {
      colour: LAMPLIGHT,
      alpha: floor.dark ? 0.3 : 0.13,
    })
  if (isOnScreen(scene, floor.vault, VAULT_REACH)) drawVault(context, scene)
  drawEffects(context, scene.effects, 'under')
  for (const laser of floor.lasers)
    if (isOnScreen(scene, laser.from, LASER_REACH)) drawLaser(context, laser, tick)
  for (const robot of state.robots) if (robot.pose === 'wind-up') drawTelegraph(context, floor, robot)
  if (boss?.pose === 'wind-up') drawBossTelegraph(context, floor, boss)
  if (race) drawGhost(context, scene, race)
  drawStanding(context, scene)
  if (floor.dark) drawDark(context, scene)
}

/** The edges of the picture are dark, red in an alarm, and blue in slow motion. */
function drawMood(
  context: DrawContext,
  { floor, warden, wardenSeconds, slowTicks, tick }: ReadOnly<HeistState>,
): void {
  drawEdges(context, INK.night, floor.dark ? 0.85 : 0.45)
  if (warden) drawEdges(context, DANGER, 0.12 + pulse(context, tick, 70) * 0.3)
  else if (wardenSeconds !== null && wardenSeconds <= WARNING_SECONDS)
    drawEdges(context, DANGER, pulse(context, tick, 60) * 0.2)
  drawEdges(context, RAMP.ice[3], through(slowTicks, 20) * 0.4)
}

/** What can kill is drawn last, so that no smoke or word hides it. */
export function drawHeistField(
  context: DrawContext,
  state: ReadOnly<HeistState>,
  log: ReadOnly<EventLog>,
  race?: ReadOnly<RaceView>,
): void {
  const { paint } = context
  const scene = sceneOf(context, state, log)
  const { tick, warden, boss } = state
  paint.shifted(-scene.left, -scene.top, () => drawFloor(context, scene, race))
  drawMood(context, state)
  paint.shifted(-scene.left, -scene.top, () => {
    drawEffects(context, scene.effects, 'over')
    if (race) drawGhostTag(paint, scene, race)
    drawLabels(context, scene.effects)
    drawLivesLeft(context, state)
    for (const bolt of state.bolts) drawBolt(context, bolt, tick)
    if (warden) drawChaser(context, warden, tick)
    for (const shot of state.shots) if (!boss || !isInside(boss, shot)) drawShot(context, shot, tick)
  })
  drawEffects(context, scene.effects, 'screen')
}
