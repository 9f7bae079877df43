import { TILE_PIXELS } from '@retro/rules'
import { easeInCubic } from '@retro/timer'
import { scatter } from '../../art/brush.js'
import { INK, PLAYER_SHADES, type Shades, WARDEN_SHADES } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { COLOURED_KEYS, LOOT_ART } from '../../art/loot.js'
import { DOORS } from '../../art/obstacles.js'
import { DANGER, RAMP } from '../../art/palette.js'
import { HEIST_ROBOT_ART } from '../../art/robots/heist.js'
import { THIEF_ART } from '../../art/thief.js'
import {
  drawDust,
  drawEdges,
  drawExplosion,
  drawFireball,
  drawFlash,
  drawGlint,
  drawImpact,
  drawRing,
  drawScorch,
  drawScrap,
  drawSparks,
  EXPLOSION_TICKS,
  SCRAP_TICKS,
  SPARK_TICKS,
  type Spot,
} from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { MEMORY_TICKS } from '../../render/event-log.js'
import { arrival, through, toPixels } from '../../render/motion.js'
import type { Effects } from '../field/effects.js'
import { LABEL_TICKS } from '../field/labels.js'
import { drawFallen, FALL_TICKS } from '../field/thief.js'

const { fire, ice, wood, steel } = RAMP
const SPLINTERS: Shades = { deep: wood[1], dark: wood[2], main: wood[4], light: wood[5] }
const DOOR_TICKS = 22
const CASE_TICKS = 70
/** A kill shows the robot white for this long, before it bursts. */
const STRUCK_TICKS = 2

const later = (spot: Spot, ticks: number, dx = 0, dy = 0): Spot => ({
  x: spot.x + dx,
  y: spot.y + dy,
  age: spot.age - ticks,
})

/** Fireballs round a middle one, each a little later. */
function drawCluster(context: DrawContext, spot: Spot, count: number, reach: number): void {
  for (let ball = 0; ball < count; ball++) {
    const [dx, dy] = [Math.cos(ball * 2.4), Math.sin(ball * 2.4)].map((share) => Math.round(share * reach))
    drawFireball(context, later(spot, 2 + ball * 2, dx, dy), 'medium')
  }
  drawExplosion(context, spot, 'large', fire[4])
}

export const HEIST_EFFECTS: Effects = {
  'gun-fired': {
    ticks: CASE_TICKS,
    // A spent case flies from the gun, and lies a while.
    under(context, { x, y, age }, { heading: { dx, dy } }) {
      const flown = arrival(context, age, 16) * (7 + scatter(x, y) * 8)
      context.paint.rect(
        x + (dy - dx) * flown,
        y + 4 + (Math.abs(dx) * flown) / 2,
        2,
        1,
        RAMP.copper[4],
        through(CASE_TICKS - age, 40) * 0.7,
      )
    },
  },
  'shot-stopped': { ticks: SPARK_TICKS, over: (context, spot) => drawImpact(context, spot, fire[4]) },
  'shot-bounced': {
    ticks: SPARK_TICKS,
    over: (context, spot) => drawSparks(context, spot, 3, 10, INK.white),
  },
  'shot-blocked': { ticks: SPARK_TICKS, over: (context, spot) => drawImpact(context, spot, ice[3]) },
  'robot-hurt': { ticks: SPARK_TICKS, over: (context, spot) => drawSparks(context, spot, 6, 20, fire[4]) },
  'robot-killed': {
    ticks: MEMORY_TICKS,
    shake: 2,
    under(context, spot, { kind }) {
      drawScorch(context, spot)
      drawScrap(context, spot, kind === 'shard' ? 3 : 7, HEIST_ROBOT_ART[kind].shades)
    },
    over(context, spot, { kind }) {
      const { hurt, shades } = HEIST_ROBOT_ART[kind]
      if (spot.age >= EXPLOSION_TICKS) return
      if (spot.age >= STRUCK_TICKS)
        drawExplosion(context, later(spot, STRUCK_TICKS), kind === 'shard' ? 'small' : 'medium', shades.light)
      else if (!context.reducedFlashing) context.paint.picture(hurt, spot.x, spot.y - 2)
    },
    label: ({ points, multiplier, by }) =>
      points > 0 ? { says: points, colour: multiplier > 1 ? INK.gold : PLAYER_SHADES[by].light } : undefined,
  },
  blast: {
    ticks: MEMORY_TICKS,
    shake: 3,
    under(context, spot, { cause }) {
      if (cause === 'barrel') drawScorch(context, spot)
    },
    over(context, spot, { cause }) {
      if (cause === 'respawn') drawRing(context, spot, ice[4], 'large')
      // A robot's own explosion has the ring and the sparks.
      else if (cause === 'robot') drawFireball(context, spot, 'large')
      else if (spot.age < EXPLOSION_TICKS + 10) drawCluster(context, spot, 4, 18)
    },
  },
  'crate-broken': {
    ticks: SCRAP_TICKS,
    shake: 1,
    under: (context, spot) => drawScrap(context, spot, 8, SPLINTERS),
    over: (context, spot) => drawDust(context, spot, 7, 12),
  },
  'picked-up': {
    // Its points may live on in a later label's.
    ticks: MEMORY_TICKS,
    over(context, spot, { kind }) {
      drawGlint(context, later(spot, 0, 0, -4))
      if (kind === 'coin') return
      drawRing(context, spot, LOOT_ART[kind].glow)
      drawSparks(context, spot, 8, 24, LOOT_ART[kind].glow)
    },
    label({ kind, points }) {
      const says = kind === 'life' ? '1UP' : kind.endsWith('key') ? 'KEY!' : points
      return kind === 'coin' ? undefined : { says, colour: LOOT_ART[kind].glow }
    },
  },
  'door-opened': {
    ticks: DOOR_TICKS,
    shake: 1,
    under(context, spot, { key }) {
      // The event is between the two leaves, which slide apart into the walls.
      const isLevel = spot.x % TILE_PIXELS === 0
      const slid = context.reducedMotion ? 0 : arrival(context, spot.age, DOOR_TICKS, easeInCubic)
      for (const side of [-1, 1]) {
        const apart = side * TILE_PIXELS * (0.5 + slid)
        context.paint.picture(
          DOORS[key],
          spot.x + (isLevel ? apart : 0),
          spot.y - 1 + (isLevel ? 0 : apart),
          { alpha: through(DOOR_TICKS - spot.age, 8) },
        )
      }
      drawRing(context, spot, COLOURED_KEYS[key].shades.main)
      drawDust(context, spot, 6, 16)
    },
  },
  'door-refused': {
    ticks: LABEL_TICKS,
    label: () => ({ says: 'LOCKED', colour: INK.white }),
  },
  'shield-broken': {
    ticks: SPARK_TICKS,
    shake: 2,
    over(context, spot) {
      drawRing(context, spot, ice[3])
      drawSparks(context, spot, 14, 34, ice[3])
    },
  },
  'player-warped': {
    ticks: SPARK_TICKS,
    over(context, spot, { from, player }) {
      const [x, y] = toPixels(from)
      for (const end of [spot, { ...spot, x, y }]) drawRing(context, end, PLAYER_SHADES[player].main)
    },
  },
  'player-died': {
    ticks: FALL_TICKS,
    shake: 4,
    over(context, spot, { player }) {
      drawRing(context, spot, PLAYER_SHADES[player].main, 'large')
      drawSparks(context, spot, 16, 48, PLAYER_SHADES[player].main)
      drawFallen(context, THIEF_ART[player], spot)
    },
    // The middle stays clear, to show what struck.
    screen(context, { age }) {
      drawFlash(context, age, DANGER, 0.12)
      if (!context.reducedFlashing) drawEdges(context, DANGER, 1 - through(age, 40))
    },
  },
  'robot-attacked': {
    ticks: 4,
    under({ paint, reducedFlashing }, { x, y }) {
      if (!reducedFlashing) paint.picture(GLOWS.medium, x, y, { colour: DANGER, alpha: 0.5 })
    },
  },
  'warden-entered': {
    ticks: EXPLOSION_TICKS,
    shake: 3,
    screen: (context, { age }) => drawFlash(context, age, DANGER, 0.25),
  },
  'boss-crashed': {
    ticks: EXPLOSION_TICKS,
    shake: 5,
    over: (context, spot) => drawDust(context, later(spot, 0, 0, 16), 14, 56),
  },
  'boss-hurt': { ticks: SPARK_TICKS, over: (context, spot) => drawImpact(context, spot, fire[4]) },
  'boss-changed': {
    ticks: SCRAP_TICKS,
    shake: 5,
    under: (context, spot) => drawScrap(context, later(spot, 0, 0, 24), 12, WARDEN_SHADES),
    over: (context, spot) => drawRing(context, spot, fire[4], 'large'),
  },
  'boss-beaten': {
    ticks: LABEL_TICKS,
    shake: 5,
    screen: (context, { age }) => drawFlash(context, age, steel[5], 0.5),
    label: ({ points }) => ({ says: points, colour: INK.gold }),
  },
  'boss-burst': {
    ticks: MEMORY_TICKS,
    shake: 7,
    under(context, spot) {
      for (const side of [-14, 0, 14]) {
        drawScorch(context, later(spot, 0, side, 10 - Math.abs(side) / 2))
        drawScrap(context, later(spot, 0, side * 2, side), 12, WARDEN_SHADES)
      }
    },
    over(context, spot) {
      drawRing(context, spot, INK.white, 'large')
      drawCluster(context, spot, 10, 34)
    },
    screen: (context, { age }) => drawFlash(context, age, INK.white, 0.8),
  },
}
