import { ROBOTS } from '@retro/rules'
import { INK, PLAYER_SHADES } from '../../art/colours.js'
import { RAMP } from '../../art/palette.js'
import { CLASSIC_ROBOT_ART } from '../../art/robots/classic.js'
import { SLIM_THIEF_ART } from '../../art/thief.js'
import {
  drawExplosion,
  drawFlash,
  drawImpact,
  drawRing,
  drawScorch,
  drawScrap,
  drawSparks,
  EXPLOSION_TICKS,
  SPARK_TICKS,
} from '../../render/bursts.js'
import { MEMORY_TICKS } from '../../render/event-log.js'
import type { Effects } from '../field/effects.js'
import { drawFallen, FALL_TICKS } from '../field/thief.js'

export const CLASSIC_EFFECTS: Effects = {
  'shot-stopped': { ticks: SPARK_TICKS, over: (context, spot) => drawImpact(context, spot, RAMP.fire[4]) },
  'shield-sparked': { ticks: SPARK_TICKS, over: (context, spot) => drawImpact(context, spot, INK.red) },
  'robot-destroyed': {
    ticks: MEMORY_TICKS,
    shake: 1,
    under(context, spot, { kind }) {
      drawScorch(context, spot)
      drawScrap(context, spot, 5, CLASSIC_ROBOT_ART[kind].shades)
    },
    over(context, spot) {
      if (spot.age < EXPLOSION_TICKS) drawExplosion(context, spot, 'small', INK.white)
    },
    label: ({ kind, by }) => ({
      says: ROBOTS[kind].points,
      colour: by === null ? INK.dim : PLAYER_SHADES[by].light,
    }),
  },
  'player-died': {
    ticks: FALL_TICKS,
    shake: 3,
    over(context, spot, { player }) {
      drawRing(context, spot, PLAYER_SHADES[player].main)
      drawSparks(context, spot, 12, 36, PLAYER_SHADES[player].main)
      drawFallen(context, SLIM_THIEF_ART[player], spot)
    },
    screen: (context, { age }) => drawFlash(context, age, INK.red, 0.3),
  },
}
