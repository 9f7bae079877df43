import { TILE_PIXELS as TILE } from '@retro/rules'
import { scatter, times } from '../brush.js'
import { OUTLINE, RAMP } from '../palette.js'
import { Picture } from '../picture.js'
import { faded, furniture, tileset } from './tileset.js'
import { CAP } from './wall-edges.js'

const PLATE = [0x141c36, 0x1f2c4d, 0x243457, 0x2f4268]
const LEDS = [0x4fd8f0, 0x74f2b0, 0x4fd8f0, 0xffc44d]
const { steel } = RAMP

/** A rack's lights. */
function lights(seed: number): Picture[] {
  return times(4, (frame) => {
    const rack = new Picture(TILE, TILE)
    for (let unit = 0; unit < 3; unit++) {
      for (let led = 0; led < 3; led++) {
        const isOn = scatter(seed * 9 + unit, led, led === 0 ? 0 : frame) < 0.62
        rack.dot(3 + led * 2, CAP + 2 + unit * 3, isOn ? LEDS[(seed + unit) % LEDS.length] : OUTLINE)
      }
    }
    return rack
  })
}

const terminal = furniture(`
  ..............  ..............
  ..............  ..............
  ..............  ..............
  .555555555554.  .555555555554.
  .5IIIIIIIIII3.  .5IIIIIIIIII3.
  .5IIIcIIIIII3.  .5IIIIIIcIII3.
  .5IIcIcIIccI3.  .5IccIIcIcII3.
  .5IcIIIccIII3.  .5IIIccIIIcI3.
  .5IIIIIIIIII3.  .5IIIIIIIIII3.
  .433333333333.  .433333333333.
  55656565655E54  55656565655n54
  44444444444443  44444444444443
  .222222222222.  .222222222222.
`)

const fan = furniture(`
  ............  ............
  ............  ............
  ............  ............
  ............  ............
  555555555554  555555555554
  544k14411443  54441kk14443
  54k1144111k3  54k441114413
  5k44455444k3  5k1145541113
  54k1144111k3  54k441114413
  544k14411443  54441kk14443
  433333333333  433333333333
`)

const [tube] = furniture(
  '.............. .............. .............. .............. .............. 4CooooooooooC3 3cCCCCCCCCCCc2',
)

const RACK = `
  55555555555554
  54444444444443
  54333333333343
  54444444444443
  43333333333332
  3kkkkkkkkkkkk2
  3kckEk333333k2
  3kkkkkkkkkkkk2
  3kckck333333k2
  3kkkkkkkkkkkk2
  3kEkck333333k2
  3kkkkkkkkkkkk2
  3kckkk333333k2
  3kkkkkkkkkkkk2
  32323232323232
  22222222222222
`
const [tower] = furniture(RACK)
const bank = new Picture(31, tower.height).stamp(tower).stamp(tower, 15, 0)

const [cooler] = furniture(`
  ...555554...
  .5544444443.
  .5433333342.
  .3554444432.
  .4BcCccbbB2.
  .4BcCccbcB2.
  .4BcCcCbbB2.
  .4BcCccbbB2.
  .4BbcbbBBB2.
  .5444444432.
  544333333322
  .3222222222.
`)

export const SERVERS = tileset({
  // A raised floor: plates, of which some are grilles over a cold light.
  floor: (x, y) => {
    const [across, down] = [x % 16, y % 16]
    if (across === 15 || down === 15) return PLATE[0]
    if (across === 0 || down === 0) return PLATE[3]
    const plate = (x >> 4) + (y >> 4) * 4
    const isInside = across > 2 && across < 13 && down > 2 && down < 13
    if (isInside && plate === 5) return down % 2 === 1 ? 0x1d4a6b : PLATE[0]
    if (isInside && (plate === 3 || plate === 12))
      return across % 2 === 1 && down % 2 === 1 ? PLATE[0] : PLATE[2]
    if ((across === 2 || across === 13) && (down === 2 || down === 13)) return PLATE[0]
    return PLATE[1 + (((x >> 4) + (y >> 4)) % 2)]
  },
  top: (x, y) =>
    x % 16 > 4 && x % 16 < 11 && y % 16 > 4 && y % 16 < 12 && y % 2 === 1 ? 0x1d2440 : 0x0f1226,
  face: (x, y) => {
    const across = x % 16
    if (across === 0 || across === 14) return steel[3]
    if (across === 15 || y % 3 === 1) return steel[0]
    return across > 9 && across < 13 && y % 3 === 2 ? steel[3] : steel[1]
  },
  edge: [0x090b1a, 0x566285, 0x7787a8, 0xa8c0d9],
  rug: {
    weave: (x, y) => (x % 8 === 7 || y % 8 === 7 ? 0x17404f : 0x132f40),
    border: [PLATE[0], 0x2a8fa3, 0x1a5266, PLATE[0]],
  },
  dressing: {
    signs: [{ frames: terminal, light: 0x4fd8f0 }],
    lamps: [{ frames: [tube], light: 0x9fe0ff }],
    fixtures: [...times(11, (seed) => ({ frames: lights(seed) })), { frames: fan }],
    clutter: 1,
    vents: faded('4444444443 4IbIbIbIb2 4IcIcIcIc2 4IcIcIcIc2 4IbIbIbIb2 4IBIBIBIB2 3222222222', PLATE[1]),
    litter: faded(
      `
    bb............  ..............  hh..hh..hh..hh
    ..bb.....bbb..  .....kkkk.....  h..hh..hh..hh.
    ....b...b...b.  ...kk....k..55  ..hh..hh..hh..
    ....b...b...55  55k.......kk44  ..............
    .....bbb....44  44............  ..............
    `,
      PLATE[1],
    ),
    small: [cooler],
    tall: [tower],
    wide: [bank],
  },
})
