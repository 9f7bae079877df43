import { TILE_PIXELS as TILE } from '@retro/rules'
import { times } from '../brush.js'
import { mix, type Palette, type Ramp } from '../palette.js'
import { frames, Picture, type Pigment, picture } from '../picture.js'
import { BESIDE, CAP, wallEdges } from './wall-edges.js'

/** Floors, faces and tops repeat after this many tiles. */
export const REPEAT = 4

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
  ground: Picture
  /** Row by row. */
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

function rug(beside: number, { rug: { weave, border } }: Design): Picture {
  const { n, e, s, w } = BESIDE
  const from = (side: number, pixels: number): number => (beside & side ? TILE : pixels)
  return new Picture(TILE, TILE, (x, y) => {
    const inside = Math.min(from(n, y), from(e, TILE - 1 - x), from(s, TILE - 1 - y), from(w, x)) - 2
    return inside >= 0 && (border[inside] ?? weave(x, y))
  })
}

export function tileset(design: Design): Tileset {
  return {
    ...design.dressing,
    ground: new Picture(REPEAT * TILE, REPEAT * TILE, design.floor),
    tops: cut(design.top, REPEAT),
    faces: cut(design.face, 1, TILE - CAP),
    edges: wallEdges(design.edge),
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
