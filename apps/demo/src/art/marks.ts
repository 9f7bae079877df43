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

export const ALERT = picture('oR oR Rr Rr .. Rr').outlined()
