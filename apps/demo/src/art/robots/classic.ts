import type { RobotKind } from '@retro/rules'
import { buildRobot, type RobotArt } from './build.js'
import { ROBOT_SHADES } from './shades.js'

// Inside its outline each is 8 × 11 pixels, as its hit box is.

const drone = buildRobot(
  ROBOT_SHADES.drone,
  `
  ....
  3.##
  4#++
  #+##
  #kk#
  -qrk
  -krR
  .-kk
  5=--
  6..5
  `,
  `
  ....  ....  ....
  565.  .6..  56..
  `,
  0,
)

const sentry = buildRobot(
  ROBOT_SHADES.sentry,
  `
  .5##
  .#++
  .kkk
  .qrR
  #-=4
  +##+
  -4#2
  5.--
  `,
  `
  .43.  .43.  .43.
  .32.  -##.  .32.
  -##.  ....  -##.
  `,
  8,
)

const gunner = buildRobot(
  ROBOT_SHADES.gunner,
  `
  6...
  5...
  +.##
  ##++
  4kk#
  3rRk
  =-kk
  .-#4
  `,
  `
  54=-  22=-  22=-
  22==  54==  22==
  43..  22..  54..
  `,
  8,
)

const lancer = buildRobot(
  ROBOT_SHADES.lancer,
  `
  ...+
  +.#+
  #.k#
  #-rk
  -#=r
  .-#+
  ..-#
  ...3
  `,
  `
  ...c  ...C  ...C
  ...C  ...c  ...b
  ...b  ...b  ....
  `,
  8,
)

export const CLASSIC_ROBOT_ART: Record<RobotKind, RobotArt> = { drone, sentry, gunner, lancer }
