import { scatter } from '../brush.js'
import { mix, RAMP } from '../palette.js'
import { OFFICES } from './offices.js'
import { furniture, still, tileset } from './tileset.js'

const MARBLE = [0x1d1c33, 0x2b2b47, 0x353553, 0x454566]
const { steel, gold } = RAMP

const [lamp, bullion] = furniture(`
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ..............  ..............
  .4XGGGGGGGGX3.  .....GGGg.....
  .3WXXXXXXXXW2.  .....hhhH.....
  ..............  ..GGGg.GGGg...
  ..............  ..hhhH.hhhH...
  ..............  GGGgGGGg.GGGg.
  ..............  hhhHhhhH.hhhH.
  ..............  wwwwwwwwwwwwwv
`)

/** Where the Warden is fought, behind the vault door of any floor. */
export const STRONGROOM = tileset({
  // Marble, laid on the diagonal.
  floor: (x, y) => {
    const [along, across] = [(x + y) & 63, (x - y) & 63]
    if (along % 32 === 0 || across % 32 === 0) return MARBLE[0]
    const slab = 1 + (((along >> 5) + (across >> 5)) % 2)
    const isVein =
      Math.abs(Math.sin(along / 5 + Math.sin(across / 3.4 + (along >> 5)) * 0.7)) < 0.1 && scatter(x, y) < 0.7
    return isVein ? mix(MARBLE[slab], MARBLE[slab + 1], 0.7) : MARBLE[slab]
  },
  top: (x, y) => (x % 16 === 8 && y % 8 === 4 ? steel[2] : x % 32 === 0 ? 0x121024 : steel[0]),
  // Safe deposit boxes.
  face: (x, y) => {
    if (x % 8 === 7 || y % 5 === 0) return steel[1]
    return x % 8 === 5 && y % 5 === 3 ? gold[3] : steel[x % 8 === 0 || y % 5 === 1 ? 4 : 3]
  },
  edge: [gold[0], steel[2], gold[1], gold[2]],
  rug: {
    weave: (x, y) =>
      x === 15 || y === 15 ? 0x18172b : (x + y) % 4 === 0 && y % 4 === 1 ? MARBLE[2] : 0x23233d,
    border: [0x18172b, 0x80562e, 0x18172b, 0x23233d, 0x523d30],
  },
  dressing: {
    ...OFFICES,
    signs: [still(bullion)],
    lamps: [{ frames: [lamp], light: 0xffb85c }],
    fixtures: [still(bullion)],
    clutter: 0.25,
  },
})
