import { allRound, centred, disc, rod, type Shape, solid, union } from './brush.js'
import { PLAYER_SHADES } from './colours.js'
import { DANGER, DANGER_LIGHT, OUTLINE, RAMP } from './palette.js'
import { frames, mirrored, type Picture, picture } from './picture.js'

const DARK_RED = 0x5c0f2e

/** Colours from the edge inward, a pixel each. */
function glowing(size: number, shape: Shape, colours: number[]): Picture {
  return centred(
    size,
    size,
    (x, y) => shape(x, y) <= 0 && colours[Math.min(colours.length - 1, Math.floor(-shape(x, y)))],
  )
}

/** Round at the front, with a tail that thins. */
function comet(dx: number, dy: number, length: number, radius: number): Shape {
  const spine = rod(dx * 2, dy * 2, -dx * length, -dy * length, radius)
  return (x, y) => spine(x, y) + (Math.max(0, -x * dx - y * dy) / length) * (radius - 0.6)
}

const ball = (radius: number, colours: number[]): Picture =>
  glowing(Math.ceil(radius) * 2, disc(0, 0, radius), colours)

/** By player, and then by direction. */
export const BOLTS = PLAYER_SHADES.map(({ main }) =>
  allRound((dx, dy) => glowing(19, comet(dx, dy, 8, 2.3), [main, 0xffffff])),
)

export const MUZZLE_FLASH = allRound((dx, dy) =>
  glowing(17, comet(-dx, -dy, 8, 3.8), [RAMP.fire[3], RAMP.fire[4], 0xffffff]),
)

/** All that robots fire is the one hot colour, with a white core. The round ones are loops. */
export const PELLET = [
  ball(4, [DARK_RED, DANGER, 0xffffff]),
  ball(4.3, [DARK_RED, DANGER, DANGER_LIGHT, 0xffffff]),
]
export const ORB = [
  ball(5, [DARK_RED, DANGER, DANGER_LIGHT, 0xffffff]),
  ball(5.3, [DARK_RED, DANGER, DANGER, 0xffffff]),
]
export const LANCE = allRound((dx, dy) => glowing(27, comet(dx, dy, 12, 3), [DARK_RED, DANGER, 0xffffff]))

export const SATELLITE = ball(4, [OUTLINE, RAMP.ice[3], RAMP.ice[4], 0xffffff])

/** Robots' guns turn about the picture's centre. */
export const ARM_GUN = allRound((dx, dy) =>
  centred(21, 21, solid(rod(0, 0, dx * 6, dy * 6, 1.3), RAMP.steel, { face: 2.4 })).stamp(
    centred(21, 21, solid(disc(0, 0, 2.2), RAMP.steel, { face: 3.2, outline: false })),
  ),
)

export const TWIN_GUN = allRound((dx, dy) => {
  const barrel = (side: number): Shape =>
    rod(dx * 5 - dy * side, dy * 5 + dx * side, dx * 11 - dy * side, dy * 11 + dx * side, 1.05)
  return centred(29, 29, solid(union(barrel(-3), barrel(3)), RAMP.steel, { face: 3.4 }))
})

const [FRONT, BACK] = frames(`
  .66666666  .44444444
  655555555  433333333
  654kkkkkk  432222222
  654444444  432233222
  65ggkkggk  432222222
  5gkkggkkg  322222222
  544444444  .32222222
  .43333333  .........
`).map((half) => picture(mirrored(half)).outlined())

const EDGE_ON = picture('665. 6554 65k4 65k4 6544 6544 6gk3 6kg3 6gk3 5443 5443 5443 5443 433.').outlined()

export const RIOT_SHIELD = { front: FRONT, back: BACK, edgeOn: EDGE_ON }
