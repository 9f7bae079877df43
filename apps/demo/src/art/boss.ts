import { box, disc, flat, rim, rod, type Shape, scatter, solid, times, union } from './brush.js'
import { DANGER, mix, OUTLINE, RAMP } from './palette.js'
import { frames, mirrored, Picture, picture } from './picture.js'

const SIZE = 64
const MIDDLE = 31.5
const { copper, steel, fire } = RAMP

/** The same shape on both sides. */
const paired =
  (shape: Shape): Shape =>
  (x, y) =>
    shape(x > MIDDLE ? SIZE - 1 - x : x, y)

const [EYE, GLARE] = frames(`
  kkk.............  kkk.............
  kkkkkk..........  kkkkkk..........
  kqkkkkkkk.......  krkkkkkkk.......
  kqhgkkkkkkkk....  krRokkkkkkkk....
  kqhgGGgkkkkkkk..  krRooookkkkkkk..
  .kqhgGGkGghkkkk.  .krRoooooooRkkk.
  .kqhgGGkGGghqk..  .krRoooooooRrk..
  ..kqhggkgghqk...  ..krRRooooRrk...
  ...kkqqqqqkk....  ...kkrrrrrkk....
  .....kkkkk......  .....kkkkk......
`).map((half) => picture(mirrored(half.replaceAll('\n', '...\n').concat('...'))))

const FANG = picture('66554 66554 .654. .654. ..5..')
const TUSK = picture('..6.. .654. .654. 66554')

function shackle(phase: number): Picture {
  const hoop = rim(box(18, 5, 28, 44, 13), 7)
  // By the last phase a piece has been shot out of it.
  const gap = rod(38, 9, 50, 5, 3.5)
  const shape: Shape = (x, y) => Math.max(hoop(x, y), y - 26, phase === 2 ? -gap(x, y) : -Infinity)
  return new Picture(SIZE, SIZE)
    .paint(solid(shape, steel, { face: 3.4, bevel: 3, depth: 2.4 }))
    .paint(solid(paired(box(12, 18, 13, 6, 1)), steel, { face: 2.6 }))
}

function mouth(body: Picture, gape: number): void {
  const hole = box(15, 45, 34, 9 + gape, 3)
  body.paint(solid(hole, fire, { face: (y) => (y - 46) / 4 + gape / 3, bevel: 2, depth: 0 }))
  body.paint(flat(rim(hole, 1.4), OUTLINE))
  for (let tooth = 0; tooth < 5; tooth++) body.stamp(FANG, 17 + tooth * 6 + Math.floor(tooth / 3), 46)
  for (let tooth = 0; tooth < 4; tooth++) body.stamp(TUSK, 20 + tooth * 6 + Math.floor(tooth / 2), 49 + gape)
}

/** A jagged line that glows from inside. */
function crack(body: Picture, startX: number, startY: number, length: number, drift: number): void {
  let x = startX
  for (let y = startY; y < startY + length; y++) {
    const next = x + Math.round(scatter(startX, y) * 3 - 1.5 + drift)
    body.line(x - 1, y, next - 1, y, OUTLINE).line(x, y, next, y, y % 3 === 0 ? fire[4] : fire[3])
    x = next
  }
}

/** Plating that has come away, and the works behind it. */
function breach(body: Picture, x: number, y: number, radius: number): void {
  const ragged: Shape = (column, row) => disc(x, y, radius)(column, row) + scatter(column >> 1, row >> 1) * 2
  const hole: Shape = (column, row) => (body.at(column, row) === undefined ? 9 : ragged(column, row))
  body.paint((column, row) => {
    if (hole(column, row) > 0) return hole(column, row) < 1.2 && OUTLINE
    if (Math.hypot(column - x, row - y) < radius / 3) return fire[3 + ((column + row) % 2)]
    return row % 3 === 0 ? steel[2] : column % 3 === 0 ? fire[1] : steel[0]
  })
}

function boss(phase: number, isWindingUp: boolean): Picture {
  const spikes = paired(union(rod(3, 25, 9, 30, 1.6), rod(2, 40, 8, 40, 1.6), rod(3, 55, 9, 51, 1.6)))
  const body = shackle(phase)
    .paint(solid(spikes, steel, { face: 4 }))
    .paint(solid(box(6, 22, 52, 41, 6), copper, { face: (y) => 3.3 - (y - 22) / 30, bevel: 3, depth: 2 }))
    .paint(
      solid(box(11, 27, 42, 32, 4), copper, {
        face: (y) => 3.4 - (y - 27) / 34,
        depth: -1.6,
        outline: false,
      }),
    )
    .paint(solid(paired(union(disc(10, 26, 1.6), disc(10, 58, 1.6))), steel, { face: 4 }))
    .stamp(isWindingUp ? GLARE : EYE, 13, 30)
    .paint(solid(paired(rod(13, 28, 27, 33, 1.7)), steel, { face: 2.4, depth: 2 }))
    .paint(flat(union(disc(MIDDLE, 39, 2.2), box(31, 39, 2, 5)), OUTLINE))
  mouth(body, isWindingUp ? 4 : 0)
  if (phase >= 1) {
    crack(body, 44, 23, 9, -0.3)
    crack(body, 9, 40, 14, 0.4)
    breach(body, 52, 47, 6)
  }
  if (phase === 2) {
    crack(body, 29, 23, 14, 0.2)
    crack(body, 40, 55, 7, 0.5)
    breach(body, 14, 27, 8)
    breach(body, 12, 57, 5)
  }
  return body
}

/** A gun that floats at each side. */
const CANNON = new Picture(16, 24)
  .paint(solid(box(4, 11, 8, 12, 1), steel, { face: 2.6, bevel: 3 }))
  .paint(solid(box(1, 1, 14, 14, 5), copper, { face: 2.8, bevel: 4, depth: 2 }))
  .paint(solid(box(3, 18, 10, 5, 1), steel, { face: 3.6 }))
  .rect(6, 20, 4, 2, OUTLINE)
  .paint(flat(disc(7.5, 7.5, 3), OUTLINE))
  .paint(flat(disc(7.5, 7.5, 2), DANGER))

export const BOSS_ART = {
  cannon: CANNON,
  /** More damaged in each. */
  phases: times(3, (phase) => {
    const idle = boss(phase, false)
    return {
      idle,
      windUp: boss(phase, true),
      hurt: idle.recoloured((colour) => (colour === OUTLINE ? colour : mix(colour, 0xffffff, 0.55))),
    }
  }),
}
