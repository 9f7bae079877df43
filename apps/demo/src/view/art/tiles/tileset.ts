import { TILE_PIXELS as TILE } from '@retro/deadbolt'
import { times } from '../brush.js'
import { mix, OUTLINE, type Palette, type Ramp } from '../palette.js'
import { frames, Picture, type Pigment, picture } from '../picture.js'

/** A wall with floor to its south shows this many rows of its top, and its face below them. */
export const CAP = 4
/** Floors, faces and tops repeat after this many tiles. */
export const REPEAT = 4

const COPING = 8

/** Which of a tile's eight neighbours are walls, as bits. */
export const BESIDE = { n: 1, e: 2, s: 4, w: 8, ne: 16, se: 32, sw: 64, nw: 128 } as const

/** Something that stands against a wall's face, or hangs on it. */
export interface Fixture {
  /** A loop. Each is 16 pixels wide, and is drawn from the top of the wall's tile. */
  frames: Picture[]
  /** The colour of the light that it throws on the floor. */
  light?: number
}

interface Design {
  /** Each pigment covers a square of `REPEAT` tiles. */
  floor: Pigment
  top: Pigment
  /** Its rows start under the cap. */
  face: Pigment
  /** The coping round a wall's top: its shadow, its body, its rim, and the rim in the light. */
  edge: Ramp
  /** What a room's middle is laid with, and its border from the outside in. */
  rug: { weave: Pigment; border: Ramp }
  dressing: Dressing
}

interface Dressing {
  /** Rocks that stand over every wall that is next to open ground, and hide its square edges. */
  crags?: Picture[]
  signs: Fixture[]
  lamps: Fixture[]
  /** For the share of the other faces that is `clutter`. */
  fixtures: Fixture[]
  clutter: number
  /** Flat things that are part of the floor. */
  litter: Picture[]
  vents: Picture[]
  /** Furniture that stands on the floor. A wide piece takes two tiles. */
  small: Picture[]
  tall: Picture[]
  wide: Picture[]
}

export interface Tileset extends Dressing {
  /** Row by row. */
  floors: Picture[]
  tops: Picture[]
  faces: Picture[]
  /** By which neighbours are walls. */
  edges: Picture[]
  /** By which of the four nearest neighbours are rugs. */
  rugs: Picture[]
  /** For the small map and the floor's name. */
  colour: number
}

function cut(pigment: Pigment, rows: number, height = TILE): Picture[] {
  return times(REPEAT * rows, (index) => {
    const [left, top] = [(index % REPEAT) * TILE, Math.floor(index / REPEAT) * TILE]
    return new Picture(TILE, height, (x, y) => pigment(left + x, top + y))
  })
}

/** A corner makes no difference unless both the sides next to it are walls. */
function essentials(walls: number): number {
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  const corner = (bit: number, sides: number): number => ((walls & sides) === sides ? walls & bit : 0)
  return (walls & 15) | corner(ne, n | e) | corner(se, s | e) | corner(sw, s | w) | corner(nw, n | w)
}

/** The rim of a wall's top, and the shading at the ends of its face. */
function edging(walls: number, { edge: [dark, body, plain, lit] }: Design): Picture {
  const { n, e, s, w, ne, se, sw, nw } = BESIDE
  const grid = [nw, n, ne, w, 0, e, sw, s, se].map((bit) => bit === 0 || (walls & bit) !== 0)
  const isWall = (x: number, y: number): boolean =>
    y >= 2 * TILE || grid[(Math.floor(y / TILE) + 1) * 3 + Math.floor(x / TILE) + 1]
  const isTop = (x: number, y: number): boolean => isWall(x, y) && isWall(x, y + TILE - CAP)
  const isWithin = (x: number, y: number, reach: number): boolean =>
    [-reach, 0, reach].every((dx) => [-reach, 0, reach].every((dy) => isTop(x + dx, y + dy)))

  return new Picture(TILE, TILE, (x, y) => {
    const isEnd = !isWall(x - 1, y) || !isWall(x + 1, y)
    if (isEnd || !isWall(x, y - 1)) return OUTLINE
    if (!isTop(x, y)) {
      if (y === CAP || y === TILE - 1 || !isWall(x + 2, y)) return [OUTLINE, 0.45]
      return (isTop(x - 1, y) || isTop(x - 2, y) || isTop(x + 1, y)) && [OUTLINE, 0.35]
    }
    if (!isTop(x, y + 1) || !isWall(x - 2, y)) return lit
    if (!isWithin(x, y, 2)) return isWall(x + 2, y) ? plain : mix(plain, dark, 0.4)
    // The coping covers the whole of a thin wall, which would otherwise look like a pit.
    if (!isWithin(x, y, COPING)) return x === TILE - 1 || y === TILE - 1 ? mix(body, dark, 0.3) : [body, 0.86]
    return !isWithin(x, y, COPING + 1) && dark
  })
}

function rug(beside: number, { rug: { weave, border } }: Design): Picture {
  const { n, e, s, w } = BESIDE
  const from = (side: number, pixels: number): number => (beside & side ? TILE : pixels)
  return new Picture(TILE, TILE, (x, y) => {
    const inside = Math.min(from(n, y), from(e, TILE - 1 - x), from(s, TILE - 1 - y), from(w, x)) - 2
    return inside >= 0 && (border[inside] ?? weave(x, y))
  })
}

export function tileset(design: Design): Tileset {
  const edges: Picture[] = []
  for (let walls = 0; walls < 256; walls++) edges.push(edges[essentials(walls)] ?? edging(walls, design))
  return {
    ...design.dressing,
    floors: cut(design.floor, REPEAT),
    tops: cut(design.top, REPEAT),
    faces: cut(design.face, 1, TILE - CAP),
    edges,
    colour: design.edge[3],
    rugs: times(16, (beside) => rug(beside, design)),
  }
}

export const still = (picture: Picture): Fixture => ({ frames: [picture] })

/** Outlined pictures from drawings that stand side by side. */
export function furniture(strip: string, palette?: Palette): Picture[] {
  return frames(strip).map((frame) => picture(frame, palette).outlined())
}

/** Pictures that are part of the floor, so that they never look like something to pick up. */
export function faded(strip: string, floor: number, palette?: Palette): Picture[] {
  return frames(strip).map((frame) =>
    picture(frame, palette).recoloured((colour) => mix(colour, floor, 0.55)),
  )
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
