import { dithered, scatter } from './brush.js'
import { OUTLINE, RAMP, type Ramp, shade } from './palette.js'
import { Picture, picture } from './picture.js'

const { gold } = RAMP

/** Riveted plate, to be laid edge to edge. */
export const PLATING = new Picture(64, 52, (x, y) => {
  if (x === 63 || y === 51) return OUTLINE
  if (x === 0 || y === 0) return 0x36365c
  return scatter(x >> 3, y) < 0.12 ? 0x272747 : 0x232240
})
for (const x of [3, 57]) for (const y of [3, 45]) PLATING.stamp(picture('.3. 342 .1.'), x, y)

/** A wall of safe deposit boxes, to be laid edge to edge. */
export const DEPOSIT_BOXES = new Picture(32, 16, (x, y) => {
  if (x === 31 || y === 15) return OUTLINE
  if (x === 0 || y === 0) return 0x2f2a4d
  if (x > 4 && x < 13 && y > 4 && y < 8) return 0x4a3538
  return Math.hypot(x - 23, y - 7) < 2.3 ? (x === 23 && y > 5 ? OUTLINE : 0x3b3859) : 0x1d1936
})

const COIN = picture('.GGGg. Gggggh .hhhH.')

/** Heaps of coins along the foot of the screen. */
export const HEAPS = new Picture(256, 44)
const heapTop = (x: number): number => 34 - 26 * Math.abs(x / 128 - 1) ** 2.2 + Math.sin(x / 11) * 3
HEAPS.paint((x, y) => y > heapTop(x) && gold[y < heapTop(x) + 1.5 ? 2 : 1])
for (let y = 0; y < 44; y += 2) {
  for (let column = 0; column < 52; column++) {
    const x = column * 5 + Math.floor(scatter(column, y) * 5) - 4
    const depth = y - heapTop(x + 3)
    if (depth < -1 || scatter(column, y, 1) < 0.3) continue
    const dimming = Math.floor(depth / 9 + scatter(column, y, 2) * 1.3)
    HEAPS.stamp(
      COIN.recoloured((colour) => shade(gold, (gold as readonly number[]).indexOf(colour) - dimming)),
      x,
      y,
    )
  }
}

function drum(ramp: Ramp): Picture {
  return new Picture(20, 30, (x, y) => {
    const isKnurled = (x < 2 || x > 17) && y % 2 === 0
    return shade(ramp, dithered(4.3 - (Math.abs(y - 12) / 9) ** 2.2, x, y) - Number(isKnurled))
  })
}

/** The drums of a combination lock. */
export const TUMBLERS = { found: drum(gold), covered: drum([OUTLINE, OUTLINE, ...RAMP.steel]) }
