import type { HeistRobotKind } from '@retro/deadbolt'
import { ARM_GUN, TWIN_GUN } from '../weapons.js'
import { buildRobot, type RobotArt } from './build.js'
import { ROBOT_SHADES } from './shades.js'

const drone = buildRobot(
  ROBOT_SHADES.drone,
  `
  .........
  .........
  ..3...###
  ..43.#+++
  ...4#++##
  ....#+###
  ...#k####
  ...#=kk##
  ...-kqrkk
  ...-kqrRR
  ....-kqrr
  ...45=-kk
  ...6..=--
  ...5....4
  ........6
  `,
  `
  .........  .........  .........
  456654...  .5665....  ..66.....
  `,
  0,
)

const sentry = buildRobot(
  ROBOT_SHADES.sentry,
  `
  ....5...
  ....4###
  ....#+++
  ....#kkk
  ....kqrR
  ....-kkk
  .##-=-43
  #++#k===
  #+#-#++#
  -#-=#+#2
  .43.-##2
  .54.=---
  .3.3.222
  `,
  `
  ....43..  ....43..  ....43..
  ....32..  ..-##-..  ....32..
  ...-##-.  ..=--=..  ...-##-.
  ..=---=.  ........  ..=---=.
  `,
  13,
)

const gunner = buildRobot(
  ROBOT_SHADES.gunner,
  `
  .56......
  .54......
  #++#.....
  #+#-..###
  4554.#+++
  3kk3#+###
  3kk3#kk##
  2332-qrkk
  =--=-krRk
  .==#--kkk
  ...-##-43
  ...=--=32
  `,
  `
  .3443....  .3443....  .3443....
  .5454=---  .2222=---  .2222=---
  .2222====  .5454====  .2222====
  .4343.222  .2222.222  .5454.222
  .2222....  .4343....  .2222....
  `,
  10,
)

const lancer = buildRobot(
  ROBOT_SHADES.lancer,
  `
  ......+
  ......+
  .....#+
  +....#+
  #+..#++
  -#..kk#
  .-#.qrk
  .-#-=kr
  ..-#+=k
  ..=-#+#
  ...=-#r
  ....=-#
  .....=-
  .....32
  `,
  `
  .....bc  .....cC  .....bC
  ......C  .....bc  ......b
  ......b  ......c  .......
  .......  ......b  .......
  `,
  14,
)

const hunter = buildRobot(
  ROBOT_SHADES.hunter,
  `
  ........+
  ......-#+
  .....-#++
  .....-#=#
  .....=-#=
  ......=--
  .....#++#
  ....#kk##
  ....-rRk#
  ....-kqrk
  .....=kkk
  .....56.r
  .....6...
  ......6..
  `,
  `
  ..5......  .55......  .........
  .5.4.....  5..4.....  ..55.....
  .4..4....  4...4....  .4..4....
  .3...3...  .....3...  .3...3...
  ..55.....  .........  .3.......
  .5..43...  ..5543...  .55543...
  5....3...  .5...3...  5....3...
  4..54....  .4.54....  4..54....
  #.5......  .#5......  #..5.....
  ..4......  ..4......  ...4.....
  ..#......  ..#......  ...#.....
  `,
  2,
)

const turret = buildRobot(
  ROBOT_SHADES.turret,
  `
  .....###
  ...##+++
  ..#+++##
  ..#+kkkk
  .##kqrrR
  .-#-kkkk
  .--#####
  ..=-----
  ...=====
  `,
  `
  .4544444  .4544444  .4544444
  45433333  45433333  45433333
  4rrkkrrk  4rrkkrrk  4rrkkrrk
  3qkkqqkk  3qkkqqkk  3qkkqqkk
  43322222  43322222  43322222
  32......  32......  32......
  `,
  8,
)

const bulwark = buildRobot(
  ROBOT_SHADES.bulwark,
  `
  6........
  56....###
  .5...#+++
  .###-#kk#
  #+++#krRk
  #+##-=kkk
  -##-=-#43
  =--=#++##
  .33=#+#-2
  4554-##-2
  4543=----
  .33.=2222
  `,
  `
  ...343...  ...343...  ...343...
  ...232...  .-#++#...  ...232...
  ..-#++#..  .=---=...  ..-#++#..
  ..=---=..  .........  ..=---=..
  `,
  12,
)

const splitter = buildRobot(
  ROBOT_SHADES.splitter,
  `
  ..6......
  ..5#.....
  ..###-...
  .#+++#-.3
  #++###-=r
  #kk###-4k
  #qrkk#-=r
  -krRrk-4k
  -#kkk#-=r
  .-###-=.3
  .=6-6=...
  ..===....
  `,
  `
  .4...4...  .4...4...  .4...4...
  4.....4..  5.....4..  .4...4...
  5.....5..  ......5..  .5....5..
  `,
  11,
)

const shard = buildRobot(
  ROBOT_SHADES.splitter,
  `
  ...6
  ..##
  .#++
  #kk#
  -krR
  -#kk
  .-6-
  `,
  `
  .4..  .4..  .4..
  4...  5...  .4..
  5...  ....  .5..
  `,
  7,
)

export const HEIST_ROBOT_ART: Record<HeistRobotKind, RobotArt> = {
  drone: { ...drone, hovers: true },
  sentry: { ...sentry, gun: { directions: ARM_GUN, x: 6, y: 2 } },
  gunner,
  lancer: { ...lancer, hovers: true },
  hunter,
  turret: { ...turret, gun: { directions: TWIN_GUN, x: 0, y: -2 } },
  bulwark,
  splitter,
  shard,
}
