import { box, disc, flat, rim, rod, type Shape, solid, union } from './brush.js'
import { OUTLINE, RAMP, shade } from './palette.js'
import { Picture } from './picture.js'

const HEIGHT = 34
const TOP = 11
const DEPTH = 5
const { gold, steel, copper } = RAMP

const without =
  (shape: Shape, ...holes: Shape[]): Shape =>
  (x, y) =>
    Math.max(shape(x, y), -union(...holes)(x, y))

/** Square on the left and round on the right. */
const bowl = (top: number, width: number, height: number, corner: number): Shape =>
  union(box(0, top, width / 2, height), box(0, top, width, height, corner))

const D = without(bowl(0, 25, HEIGHT, 10), box(9, 8, 7, 18, 2))

/** The room that each letter takes, and its shape. The O is left out, for a padlock. */
const LETTERS: [number, Shape][] = [
  [25, D],
  [22, without(box(0, 0, 22, HEIGHT), box(9, 8, 20, 5), box(9, 21, 20, 5), box(19, 9, 9, 16))],
  [26, without(union(box(0, 0, 26, 30, 10), box(0, 14, 26, 20)), box(9, 8, 8, 8, 2), box(9, 23, 8, 20))],
  [25, D],
  [25, without(union(bowl(0, 24, 20, 8), bowl(13, 25, 21, 8)), box(9, 7, 6, 6, 1), box(9, 20, 7, 7, 1))],
  [32, () => Infinity],
  [15, without(box(0, 0, 21, HEIGHT), box(9, -9, 20, 35))],
  [25, union(box(0, 0, 25, 8), box(8, 0, 9, HEIGHT))],
]

const lefts = LETTERS.map((_, index) =>
  LETTERS.slice(0, index).reduce((left, [width]) => left + width + 3, 4),
)
const WIDTH = lefts[7] + 25 + 4

function lettering(): Picture {
  const face = new Picture(WIDTH, TOP + HEIGHT)
  // Polished brass: sky above a dark horizon, and a glow below it.
  const sheen = (y: number): number => (y < 7 ? 4 : y < 17 ? 3 : y < 19 ? 1.4 : y < 28 ? 2 : 3)
  LETTERS.forEach(([, shape], index) => {
    const letter = solid(shape, [...gold, 0xffffff], { face: sheen, bevel: 1.2, depth: 1.5, outline: false })
    face.stamp(new Picture(HEIGHT, HEIGHT, letter), lefts[index], TOP)
  })
  const block = new Picture(WIDTH, TOP + HEIGHT + DEPTH + 1)
  for (let down = DEPTH; down > 0; down--)
    block.stamp(
      face.recoloured(() => shade(copper, 2.4 - down / 3)),
      0,
      down,
    )
  return block.stamp(face)
}

/** The Warden, as the O. */
function padlock(): Picture {
  const both = (shape: Shape): Shape => union(shape, (x, y) => shape(33 - x, y))
  const eye: Shape = (x, y) => Math.max(disc(10, 24, 4.6)(x, y), 22.5 + (x - 6) * 0.45 - y)
  return new Picture(34, 52)
    .paint(solid(rim(box(8, 3, 18, 30, 9), 5), steel, { face: 3.8, bevel: 2, depth: 2 }))
    .paint(solid(box(1, 22, 32, 29, 6), steel, { face: 1, depth: 0 }))
    .paint(
      solid(box(1, 16, 32, 30, 6), steel, { face: (y) => 4.3 - (y - 16) / 20, bevel: 2, outline: false }),
    )
    .paint(flat((x, y) => both(eye)(x, y) - 1.3, OUTLINE))
    .paint(solid(both(eye), RAMP.fire, { face: 2, depth: -2, outline: false }))
    .paint(flat(union(disc(16.5, 34, 3.4), rod(16.5, 35, 16.5, 40, 1.6)), OUTLINE))
}

export const LOGO = lettering().outlined().stamp(padlock(), lefts[5], 0).outlined()
