import { box, centred, disc, flat, rod, type Shape, solid, times, union } from './brush.js'
import { OUTLINE, RAMP, shade } from './palette.js'
import { Picture, type Pigment } from './picture.js'

const { steel, gold } = RAMP
const SPOKES = 4
const TURNS = 8

function round(count: number, make: (dx: number, dy: number) => Shape, turn = 0): Shape {
  return union(
    ...times(count, (index) =>
      make(Math.cos((index / count) * Math.PI * 2 + turn), Math.sin((index / count) * Math.PI * 2 + turn)),
    ),
  )
}

/** Bars of gold, stacked to the back of a lit room. */
function hoard(x: number, y: number, bar: number): number {
  const row = Math.floor(y / (bar / 2))
  const along = x + (row & 1) * (bar / 2)
  const column = Math.floor(along / bar)
  if (row < Math.abs(column + 0.5) * 1.2 - 2.5)
    return gold[Math.hypot(x, y) < bar * 2.3 + ((x + y) & 1) * 2 ? 1 : 0]
  const [across, down] = [along - column * bar, y - (row * bar) / 2]
  return shade(gold, across < 1 || down >= bar / 2 - 1 ? 1 : down < 1 || across < 2 ? 4 : 3)
}

function layered(radius: number, ...layers: Pigment[]): Picture {
  const size = Math.ceil(radius + 1) * 2
  return layers.reduce((whole, layer) => whole.stamp(centred(size, size, layer)), new Picture(size, size))
}

/** A round vault door in its parts, each centred on the hub. */
function vault(radius: number) {
  const isLarge = radius > 20
  const bevel = Math.max(1, radius / 16)
  const spoke = radius * 0.52
  return {
    doorway: layered(
      radius * 1.2,
      solid(disc(0, 0, radius * 1.2), gold, { face: 2.2, bevel: bevel * 1.5, depth: 1.8 }),
      flat(disc(0, 0, radius + 1), OUTLINE),
      (x, y) => Math.hypot(x, y) < radius - bevel && hoard(x + 0.5, y + 0.5, isLarge ? 12 : 6),
    ),
    door: layered(
      radius,
      solid(disc(0, 0, radius), steel, { face: 3.8, bevel: bevel * 1.5, depth: 1.8 }),
      solid(disc(0, 0, radius * 0.72), steel, { face: 2.4, bevel, depth: -1.6, outline: false }),
      flat(
        round(isLarge ? 24 : 0, (dx, dy) => rod(dx * 21, dy * 21, dx * 24, dy * 24, 0.6)),
        steel[3],
      ),
      solid(
        round(isLarge ? 16 : 8, (dx, dy) => disc(dx * radius * 0.85, dy * radius * 0.85, bevel * 0.7), 0.39),
        steel,
        { face: isLarge ? 3 : 2, outline: false, depth: 2 },
      ),
    ),
    /** A loop, as it turns. */
    wheel: times(TURNS, (turn) => {
      const angle = ((turn / TURNS) * Math.PI * 2) / SPOKES + Math.PI / 4
      const arms = round(
        SPOKES,
        (dx, dy) =>
          union(rod(0, 0, dx * spoke, dy * spoke, bevel * 0.9), disc(dx * spoke, dy * spoke, bevel * 1.9)),
        angle,
      )
      const hub = radius * 0.2
      return layered(
        radius * 0.7,
        solid(arms, gold, { face: 2.8, bevel: bevel * 1.5 }),
        solid(disc(0, 0, hub), gold, { face: 3, bevel: bevel * 2, outline: isLarge }),
        flat(union(disc(0, -hub / 4, hub / 3), rod(0, 0, 0, hub / 2.4, hub / 7)), OUTLINE),
      )
    }),
  }
}

export const VAULTS = { inWall: vault(12), closeUp: vault(40) }

/** The steel that the vault is set in: two tiles wide, and taller than the wall. */
export const VAULT_HOUSING = new Picture(40, 34)
  .paint(solid(box(1, 1, 38, 33, 3), steel, { face: 2, bevel: 2, depth: 2 }))
  .paint(flat(union(box(3, 4, 2, 2), box(35, 4, 2, 2), box(3, 29, 2, 2), box(35, 29, 2, 2)), gold[3]))
