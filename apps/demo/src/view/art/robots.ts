import type { RobotKind } from '@retro/deadbolt'
import { ROBOT_SHADES, WARDEN_SHADES } from '../colours.js'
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

function poses(strip: string, kind: RobotKind): Picture[] {
  return frames(strip).map((frame) => picture(frame, ROBOT_SHADES[kind]))
}

export const ROBOT_ART: Record<RobotKind, Picture[]> = {
  drone: poses(DRONE, 'drone'),
  sentry: poses(SENTRY, 'sentry'),
  gunner: poses(GUNNER, 'gunner'),
  lancer: poses(LANCER, 'lancer'),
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
