import { frames, picture } from './picture.js'

const [RIGHT, UP, DOWN, TICK, CROSS, PAUSE, PIP, EMPTY_PIP] = frames(`
  .#.....  .......  .......  ......#  ##...##  .##.##.  .......  .......
  .##....  ...#...  #######  .....##  ###.###  .##.##.  .#####.  .#####.
  .###...  ..###..  .#####.  #...###  .#####.  .##.##.  .#####.  .#...#.
  .####..  .#####.  ..###..  ##.###.  ..###..  .##.##.  .#####.  .#...#.
  .###...  #######  ...#...  #####..  .#####.  .##.##.  .#####.  .#...#.
  .##....  .......  .......  .###...  ###.###  .##.##.  .#####.  .#####.
  .#.....  .......  .......  ..#....  ##...##  .##.##.  .......  .......
`).map((frame) => picture(frame))

/** All white, to be tinted. */
export const MARKS = {
  right: RIGHT,
  up: UP,
  down: DOWN,
  tick: TICK,
  cross: CROSS,
  pause: PAUSE,
  pip: PIP,
  emptyPip: EMPTY_PIP,
}

export const PIXEL = picture('#')

const [EAST, SOUTH_EAST, SOUTH, NORTH_EAST, NORTH] = frames(`
  .##....  .......  .......  .######  ...#...
  .####..  .....##  ##...##  .######  ..###..
  ..####.  .....##  #######  ...####  ..###..
  ..#####  ....###  .#####.  ....###  .#####.
  ..####.  ...####  ..###..  .....##  #######
  .####..  .######  ..###..  .....##  ##...##
  .##....  .######  ...#...  .......  .......
`).map((frame) => picture(frame).outlined())

/** By facing, from down to up, as the thief's poses are. */
export const POINTERS = [SOUTH, SOUTH_EAST, EAST, NORTH_EAST, NORTH]

export const ALERT = picture('oR oR Rr Rr .. Rr').outlined()
