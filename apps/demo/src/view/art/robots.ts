import type { RobotKind } from '@retro/deadbolt'
import { INK, type Shades, WARDEN_SHADES } from '../colours.js'
import { frames, type Picture, picture } from './picture.js'

// Each kind stands, and then takes two steps.
const DRONE = `
  ....r...  ...r....  .....r..
  ....-...  ....-...  ....-...
  ..####..  ..####..  ..####..
  .#++###.  .#++###.  .#++###.
  #ox##ox#  #ox##ox#  #xo##xo#
  #oo##oo#  #oo##oo#  #oo##oo#
  ########  ########  ########
  .--xx--.  .--xx--.  .--xx--.
  ...--...  ...--...  ...--...
  ..-++-..  ..+--+..  ..-++-..
  ..-++-..  ..-++-..  ..+--+..
`

const SENTRY = `
  .######.  .######.  .######.
  .#++++#.  .#++++#.  .#++++#.
  .#xoox#.  .#ooxx#.  .#xxoo#.
  .######.  .######.  .######.
  ...--...  ...--...  ...--...
  -######-  -######-  -######-
  -#+xx+#-  -#+xx+#-  -#+xx+#-
  +######+  +######-  -######+
  .#....#.  .#....#+  +#....#.
  .#....#.  ###...#.  .#...###
  ###..###  .....###  ###.....
`

const GUNNER = `
  o......o  o......o  o......o
  +......+  +......+  +......+
  #.####.#  #.####.#  #.####.#
  #-oxxo-#  #-xoxo-#  #-oxox-#
  ########  ########  ########
  ##+##+##  ##+##+##  ##+##+##
  .-#oo#-.  .-#oo#-.  .-#oo#-.
  ..-##-..  ..-##-..  ..-##-..
  .######.  .######.  .######.
  -+-++-+-  +-+--+-+  -+-++-+-
  .------.  .-+--+-.  .+-++-+.
`

const LANCER = `
  ...++...  ...++...  ...++...
  ...++...  ...++...  ...++...
  ..#++#..  ..#++#..  ..#++#..
  ..rrrr..  ..rrrx..  ..xrrr..
  ..####..  ..####..  ..####..
  .##--##.  .##--##.  .##--##.
  ##-##-##  ##-##-##  ##-##-##
  #..##..#  #..##..#  #..##..#
  #..--..#  -..rr..#  #..rr..-
  -..rr..-  ...or..-  -..ro...
  ........  ...r....  ....r...
`

interface RobotArt {
  poses: Picture[]
  shades: Shades
}

function robotArt(strip: string, shades: Shades): RobotArt {
  return { poses: frames(strip).map((frame) => picture(frame, shades)), shades }
}

export const ROBOT_ART: Record<RobotKind, RobotArt> = {
  drone: robotArt(DRONE, { dark: 0xa8751a, main: INK.gold, light: 0xfff3b8 }),
  sentry: robotArt(SENTRY, { dark: 0x9e2039, main: INK.red, light: 0xffb0a8 }),
  gunner: robotArt(GUNNER, { dark: 0x7a2fb8, main: 0xd672ff, light: 0xf3ccff }),
  lancer: robotArt(LANCER, { dark: 0x6f7896, main: 0xd5dcf0, light: 0xffffff }),
}

const [FLYING, LANDING, SPRUNG] = frames(`
  ....oooo....  ............  .......oooo.
  ...oo--oo...  ............  ......oo--oo
  ...o....o...  ............  ......o....o
  ...o....o...  ...oooooo...  ......o....o
  .++++++++++.  ..oo....oo..  .++++++++++.
  .#x######x#.  ++++++++++++  .##########.
  .#oxx##xxo#.  #xx######xx#  .#x#x##x#x#.
  .#oor##roo#.  ##orx##xro##  .##x####x##.
  .##########.  ############  .#x#x##x#x#.
  .#xoxoxoxx#.  #xoxoxxoxox#  .####xx####.
  .##xxxxxx##.  ##xxxxxxxx##  .####xx####.
  ..--------..  .----------.  ..--------..
`).map((frame) => picture(frame, WARDEN_SHADES))

/** A padlock with a temper. The lock screen borrows it, and shows it sprung when the word is found. */
export const WARDEN_ART = { flying: FLYING, landing: LANDING, sprung: SPRUNG }
