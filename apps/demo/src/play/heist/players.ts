import type { Bolt, HeistPlayer, HeistShot, HeistState } from '@retro/rules'
import { easeInQuad } from '@retro/timer'
import { pointing } from '../../art/brush.js'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { DANGER, RAMP } from '../../art/palette.js'
import { THIEF_ART } from '../../art/thief.js'
import { BOLTS, LANCE, ORB, PELLET, SATELLITE } from '../../art/weapons.js'
import { drawDust } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, pulse, through, toPixels } from '../../render/motion.js'
import type { ReadOnly } from '../../render/read-only.js'
import { drawBubble, drawThief } from '../field/thief.js'

const ABSEIL = { ticks: 22, height: 110 }
const LIVES_LEFT_TICKS = 80
/** An arrival any longer after a hit is at a new floor. */
const COMES_BACK_WITHIN = 90

/** A player arrives down a rope. */
export function drawPlayer(
  context: DrawContext,
  player: ReadOnly<HeistPlayer>,
  index: number,
  tick: number,
): void {
  const { paint } = context
  const [x, ground] = toPixels(player)
  const age = tick - player.spawnedAt
  const y = ground - 3 - (1 - arrival(context, age, ABSEIL.ticks)) * ABSEIL.height
  const rope = (1 - arrival(context, age - ABSEIL.ticks, ABSEIL.ticks, easeInQuad)) * ABSEIL.height * 2
  if (!context.reducedMotion) paint.rect(x, y - ABSEIL.height * 2, 1, rope, RAMP.wood[5], 0.8)
  drawDust(context, { x, y: ground + 5, age: age - ABSEIL.ticks * 0.7 }, 6, 14)

  const walkTick = player.pose === 'walk' ? tick : null
  drawThief(context, THIEF_ART[index], {
    x,
    y,
    facing: player.facing,
    walkTick,
    sinceShot: tick - player.firedAt,
  })
  if (player.protected)
    drawBubble(context, x, y, PLAYER_SHADES[index].light, 0.45 + pulse(context, tick, 20) * 0.4)
  else if (player.shield === 1) drawBubble(context, x, y, RAMP.ice[3], 0.35)
  for (const satellite of player.satellites) {
    paint.picture(GLOWS.small, ...toPixels(satellite), { colour: RAMP.ice[3], alpha: 0.5 })
    paint.picture(SATELLITE, ...toPixels(satellite))
  }
}

/** Over a player who has just come back, as nobody looks at the strip in a fight. */
export function drawLivesLeft({ paint }: DrawContext, { players, lives, tick }: ReadOnly<HeistState>): void {
  for (const player of players) {
    const age = tick - player.spawnedAt
    const hasComeBack = player.pose !== 'down' && player.spawnedAt - player.hurtAt < COMES_BACK_WITHIN
    if (!hasComeBack || player.hurtAt > player.spawnedAt || age >= LIVES_LEFT_TICKS) continue
    const [x, y] = toPixels(player)
    paint.small(lives === 1 ? 'LAST LIFE!' : `${lives} LIVES`, x, y + 12, {
      colour: lives === 1 ? INK.red : INK.white,
      alpha: through(LIVES_LEFT_TICKS - age, 10),
      align: 'centre',
    })
  }
}

export function drawBolt({ paint }: DrawContext, bolt: ReadOnly<Bolt>, tick: number): void {
  // It starts inside the thief, and would hide him.
  if (tick - bolt.firedAt < 2) return
  const [x, y] = toPixels(bolt)
  paint.picture(GLOWS.small, x, y, { colour: PLAYER_SHADES[bolt.player].main, alpha: 0.45 })
  paint.picture(pointing(BOLTS[bolt.player], bolt.velocity.x, bolt.velocity.y), x, y)
}

export function drawShot(
  { paint, reducedFlashing }: DrawContext,
  shot: ReadOnly<HeistShot>,
  tick: number,
): void {
  const [x, y] = toPixels(shot)
  const throb = reducedFlashing ? 0 : ((tick - shot.firedAt) >> 2) & 1
  const picture =
    shot.kind === 'lance'
      ? pointing(LANCE, shot.velocity.x, shot.velocity.y)
      : (shot.kind === 'orb' ? ORB : PELLET)[throb]
  paint.picture(GLOWS.small, x, y, { colour: DANGER, alpha: 0.7 })
  paint.picture(picture, x, y)
}
