import { TILE_PIXELS as TILE } from '@retro/rules'
import { times } from '../brush.js'
import { mix, OUTLINE, type Ramp } from '../palette.js'
import { Picture, type Pigment } from '../picture.js'

/** A wall with floor to its south shows this many rows of its top, and its face below them. */
export const CAP = 4
const COPING = 8

/** Which of a tile's eight neighbours are walls, as bits. */
export const BESIDE = { n: 1, e: 2, s: 4, w: 8, ne: 16, se: 32, sw: 64, nw: 128 } as const

/** A corner makes no difference unless both the sides next to it are walls. */
function essentials(walls: number): number {
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  const corner = (bit: number, sides: number): number => ((walls & sides) === sides ? walls & bit : 0)
  return (walls & 15) | corner(ne, n | e) | corner(se, s | e) | corner(sw, s | w) | corner(nw, n | w)
}

type EdgePart =
  'clear' | 'outline' | 'shadow' | 'half-shadow' | 'lit' | 'rim' | 'dim-rim' | 'body' | 'joint' | 'inner'

/** What each pixel of a wall is, row by row: the coping of its top, or the shading at the ends of its face. */
function edgeParts(walls: number): EdgePart[] {
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  const grid = [nw, n, ne, w, 0, e, sw, s, se].map((bit) => bit === 0 || (walls & bit) !== 0)
  const isWall = (x: number, y: number): boolean =>
    y >= 2 * TILE || grid[(Math.floor(y / TILE) + 1) * 3 + Math.floor(x / TILE) + 1]
  const isTop = (x: number, y: number): boolean => isWall(x, y) && isWall(x, y + TILE - CAP)
  const isWithin = (x: number, y: number, reach: number): boolean =>
    isTop(x - reach, y - reach) &&
    isTop(x + reach, y - reach) &&
    isTop(x - reach, y + reach) &&
    isTop(x + reach, y + reach)

  return times(TILE * TILE, (index) => {
    const x = index % TILE
    const y = Math.floor(index / TILE)
    if (!isWall(x - 1, y) || !isWall(x + 1, y) || !isWall(x, y - 1)) return 'outline'
    if (!isTop(x, y)) {
      if (y === CAP || y === TILE - 1 || !isWall(x + 2, y)) return 'shadow'
      return isTop(x - 2, y) || isTop(x + 1, y) ? 'half-shadow' : 'clear'
    }
    if (!isTop(x, y + 1) || !isWall(x - 2, y)) return 'lit'
    if (!isWithin(x, y, 2)) return isWall(x + 2, y) ? 'rim' : 'dim-rim'
    // The coping covers the whole of a thin wall, which would otherwise look like a pit.
    if (!isWithin(x, y, COPING)) return x === TILE - 1 || y === TILE - 1 ? 'joint' : 'body'
    return isWithin(x, y, COPING + 1) ? 'clear' : 'inner'
  })
}

const EDGE_SHAPES = new Map(
  times(256, (walls) => walls)
    .filter((walls) => essentials(walls) === walls)
    .map((walls) => [walls, edgeParts(walls)]),
)

/** By which neighbours are walls. */
export function wallEdges([dark, body, plain, lit]: Ramp): Picture[] {
  const paints: Record<EdgePart, ReturnType<Pigment>> = {
    clear: undefined,
    outline: OUTLINE,
    shadow: [OUTLINE, 0.45],
    'half-shadow': [OUTLINE, 0.35],
    lit,
    rim: plain,
    'dim-rim': mix(plain, dark, 0.4),
    body: [body, 0.86],
    joint: mix(body, dark, 0.3),
    inner: dark,
  }
  const pictures = new Map(
    [...EDGE_SHAPES].map(([walls, parts]) => [
      walls,
      new Picture(TILE, TILE, (x, y) => paints[parts[y * TILE + x]]),
    ]),
  )
  return times(256, (walls) => pictures.get(essentials(walls)) as Picture)
}

/** The shade that walls cast on a floor tile, by whether there is one to its north (1), west (2) and north-west (4). */
export const WALL_SHADOWS = times(
  8,
  (walls) =>
    new Picture(TILE, TILE, (x, y) => {
      const [north, west, corner] = [1, 2, 4].map((bit) => (walls & bit) !== 0)
      const isShaded =
        (north && y < 5 && (corner || x >= y)) ||
        (west && x < 4 && (corner || y >= x)) ||
        (corner && x < 4 && y < 5)
      return isShaded && [OUTLINE, north && y < 2 ? 0.5 : 0.32]
    }),
)
