import { TILE_PIXELS as TILE } from '@retro/rules'
import { dithered, scatter, times } from './brush.js'
import { COLOURED_KEYS } from './loot.js'
import { OUTLINE, RAMP } from './palette.js'
import { frames, Picture, picture, wearing } from './picture.js'
import { CAP } from './tiles/wall-edges.js'

const { steel, ice } = RAMP

export const [CRATE, BARREL] = frames(`
  XXXXXXXXXXXXXW  ...55555544...
  XWWWwWWWWwWWWw  .554qqqqqq443.
  XWWWwWWWWwWWWw  .5qq##43##qq3.
  XWWWwWWWWwWWWw  .554#####q443.
  XXXXXXXXXXXXXW  .#+5555444--=.
  54wwwwwwwwww43  .#++######--=.
  4WvvvvvvvvWWw3  .#++##G###--=.
  WwvwwvwwWWwvwv  .#++#GG#G#--=.
  WwvwwvWWwvwvwv  .#++#GGGG#--=.
  WwvwWWwvwvwvwv  .#++GGooGG--=.
  WwWWwvwwvwwvwv  .#++#GooG#--=.
  4WwvvvvvvvvVw3  .455######433.
  43wwwwwwwwww32  .-#5544443--=.
  vVVVVVVVVVVVVV  ..--#####--=..
  ..............  ...-----===...
`).map((frame) =>
  picture(frame, wearing({ deep: 0x5c1530, dark: 0x9c2436, main: 0xd1432e, light: 0xf58a52 })).outlined(),
)

/** What a crate or a barrel leaves. */
export const WRECKAGE = picture(`
  ..........vw..
  .wv......vw...
  ..wv..V.......
  ...v......V...
  ......vww.....
  .V.........v..
  ....wv.....wv.
  ..vwv...V.....
`)

/** A live wall: a coil behind hazard stripes, whichever side it is met from. */
export const LIVE_WALL = new Picture(TILE, TILE, (x, y) => {
  const inside = Math.min(x, y, TILE - 1 - x, TILE - 1 - y)
  if (inside === 0 || inside === 3) return OUTLINE
  if (inside < 3) return (x + y) % 8 < 4 ? 0xf5c52e : steel[0]
  return x % 2 === 0 ? ice[y < CAP + 3 ? 2 : 1] : ice[0]
})

/** Lightning that crawls over a live wall, and a little past it. */
export const ARCS = times(6, (seed) => {
  const arc = new Picture(22, 22)
  const angle = seed * 1.1
  const along = (step: number, axis: number): number =>
    10.5 + (step - 2.5) * 3.8 * Math.cos(angle - axis) + (scatter(seed, step, axis * 2) - 0.5) * 7
  for (let step = 0; step < 5; step++)
    arc.line(along(step, 0), along(step, 1.57), along(step + 1, 0), along(step + 1, 1.57), 0xffffff)
  return arc.outlined(ice[3])
})

function door({ shades, sign }: (typeof COLOURED_KEYS)['red-key']): Picture {
  const { deep, dark, main, light } = shades
  return new Picture(TILE, TILE + 2, (x, y) => {
    if (x === 0 || x === TILE - 1 || y === 0 || y === TILE + 1) return OUTLINE
    if (y < CAP) return y === CAP - 1 ? light : main
    if (x === 1 || y === CAP) return dark
    return x === TILE - 2 || y === TILE || (x > 2 && x < 13 && y > 5 && y < 15) ? deep : dark
  }).stamp(sign, 4, 6)
}

export const DOORS = {
  'red-key': door(COLOURED_KEYS['red-key']),
  'blue-key': door(COLOURED_KEYS['blue-key']),
}

/** One end of a laser beam. */
export const EMITTER = picture('.5554. 544443 4kkkk2 4kkkk2 433332 .3222.').outlined()

/** The mouth of a duct, which leads to the floor's other side: darkness, and an arrow into it. */
function duct(fromEdge: (x: number) => number): Picture {
  return new Picture(TILE, TILE, (x, y) => {
    const alongArrow = fromEdge(x) - Math.abs(y - 7.5)
    const isArrow = Math.abs(y - 7.5) < 4 && alongArrow > 6 && alongArrow < 9
    return isArrow ? ice[3] : [OUTLINE, dithered((TILE - fromEdge(x)) / 4, x, y) / 4.4]
  })
}

export const DUCTS = { west: duct((x) => x), east: duct((x) => TILE - 1 - x) }
