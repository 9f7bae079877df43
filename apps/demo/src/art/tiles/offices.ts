import { scatter } from '../brush.js'
import { mix, RAMP } from '../palette.js'
import { faded, furniture, still, tileset } from './tileset.js'

const CARPET = [0x223648, 0x284253, 0x2c4959, 0x345563]
const PAPER = [0x7a6880, 0x9c8792, 0xab969b]

const [plant, cabinet, cooler, sofa] = furniture(`
  ......E.......  ..6555555554..  .....CCcc.....  ..............
  ..E...Ee..E...  ..5444444443..  ....CoCccb....  ..............
  ..eE.Een.Ee...  ..4333333332..  ....CCcccb....  ..............
  ...eEEenEen...  ..4444554442..  ....cccbbb....  ..............
  EEe.eEnEen.ee.  ..4444444442..  .....cbbB.....  ..wWWWwwWWWw..
  .neEenlenEen..  ..3222222222..  ....666654....  .wWwwwvWwwwwv.
  ...neElenln...  ..4444554442..  ....655554....  .wwwwwvwwwwwv.
  ..Een.lnl.ne..  ..4444444442..  ....6b5q54....  WwvvvvVvvvvvWw
  ..n...ll...n..  ..3222222222..  ....622224....  WwWWWWwWWWWwWw
  ....666554....  ..4444554442..  ....655554....  wvwwwwvwwwwvwv
  ....554443....  ..4444444442..  ....555554....  wvvvvvvvvvvvwv
  ....554443....  ..3222222222..  ....544443....  vVVVVVVVVVVVvV
  .....4432.....  ..22......22..  ....433332....  .U..........U.
`)

const desk = furniture(`
  ..44444443....  ..44444443....
  ..4BcccBB2....  ..4BccBbB2....
  ..4BbbBbB2..e.  ..4BcccBB2..e.
  ..4BccBBB2.enE  ..4BbBbbB2.enE
  ..32222222..n.  ..32222222..n.
  XXXXX32XXXX66X  XXXXX32XXXX66X
  XW5555555WW54w  XW5555555WW54w
  XW4444444WWWWw  XW4444444WWWWw
  wwwwwwwwwwwwwv  wwwwwwwwwwwwwv
  wvUUUUUUUwwwwv  wvUUUUUUUwwwwv
  wvUUUUUUUwXXwv  wvUUUUUUUwXXwv
  wv.......vvvvV  wv.......vvvvV
  vV.......wwwwV  vV.......wwwwV
`)

const [bigDesk] = furniture(`
  ....5444444443................
  ....4BBBBBBBB2.........XXXw...
  ....4BcccBbBB2........XGGGGw..
  ....4BbBccBBB2...........3....
  XXXX4BccbBBBB2XXXXXXXXXXX3XXXW
  XWWW3222222222WW6666WWWW333WWw
  XWWWWWWW32WWWWWW64466WWWWWWWWw
  XWW5555555555W5W66666WW66WWWWw
  XWW4444444444W4WW5555WW556WWWw
  XWWWWWWWWWWWWWWWWWWWWWWWWWWWWw
  wwwwwwwwwwwwwwwwwwwwwwwwwwwwwv
  vvvvvvvvVUUUUUUUUUUUUvvvvvvvvV
  vwwXXwwwVUUU3333UUUUUvwwXXwwwV
  vVVVVVVVV..3444432...vVVVVVVVV
  vwwXXwwwV..2333322...vwwXXwwwV
  vvvvvvvvV...2..2.....vvvvvvvvV
`)

const [copier] = furniture(`
  ..4444444443..
  .433333333332.
  .433333333332.
  66666666666654
  6555555IcI5E54
  65555555555554
  54444444444443
  54kkkkkkkk4443
  54k666666k4443
  54455555544443
  53333333333333
  54444422444443
  53333333333333
  54444422444443
  43333333333332
  .22........22.
`)

const [skyline, moon, painting, clock, chart, lamp] = furniture(`
  ..............  ..............  ..............  ..............  ..............  ..............
  ..............  ..............  ..............  ..............  ..............  ..............
  ..............  ..............  ..............  ..............  ..............  ..............
  ..............  ..............  ..............  ..............  ..............  ..............
  IIIIII4IIIICII  IICCII4IIIIIII  ..XWWWWWWWWw..  .....5665.....  .666666666665.  .....XGGX.....
  IICIII4IIBBBBB  ICCIBB4BBIICII  ..WbbbbXXbbv..  ....566k65....  .66666666q665.  ....XGooGX....
  BBB11B4BB11BBB  BCCBBB4B111BBB  ..Wbbnbbbbbv..  ....666k66....  .6666q66q6665.  ....XGGGGX....
  B11g1B4b1g1b11  bBB11b4b1g1bbb  ..Wbnnnblnbv..  ....666kk6....  .666q6qq66665.  ......ww......
  1g111141111g11  11b1g141111b1g  ..Wnnllllllv..  ....566665....  .66q666666665.  ......vv......
  66666666666655  66666666666655  ..wvvvvvvvvv..  .....5555.....  .444444444443.  ..............
`)

export const OFFICES = tileset({
  // Carpet tiles, laid with the pile one way and then the other.
  floor: (x, y) => {
    const isTurned = ((x >> 4) + (y >> 4)) % 2 === 0
    if (x % 16 === 15 || y % 16 === 15) return mix(CARPET[0], CARPET[1], 0.5)
    const isRib = (isTurned ? x : y) % 3 === 1 && scatter(isTurned ? x : x >> 1, isTurned ? y >> 1 : y) < 0.6
    const base = isTurned ? 1 : 2
    return isRib ? mix(CARPET[base], CARPET[base + 1], 0.7) : CARPET[base]
  },
  top: (x, y) => ((x + y) % 8 === 0 ? 0x211b35 : 0x1b162d),
  face: (x, y) => {
    if (y < 7) return y === 1 ? PAPER[0] : PAPER[x % 4 < 2 ? 1 : 2]
    return RAMP.wood[y === 7 ? 4 : y === 8 || x % 8 === 7 ? 2 : 3]
  },
  edge: [0x120e22, 0x554a70, 0x74668c, 0xa394b3],
  rug: {
    weave: (x, y) => (Math.abs((x % 8) - 3.5) + Math.abs((y % 8) - 3.5) === 3 ? 0x343765 : 0x2b2d57),
    border: [0x1c2138, 0x3d3d70, 0x73627a, 0x3d3d70, 0x232447],
  },
  dressing: {
    signs: [skyline, moon, painting, chart].map(still),
    lamps: [{ frames: [lamp], light: 0xffd98a }],
    fixtures: [
      ...[plant, plant, cabinet, cooler, sofa, painting, clock].map(still),
      { frames: desk, light: 0x6fc8ff },
    ],
    clutter: 0.4,
    vents: faded('4444444443 4111111112 4333333332 4111111112 4333333332 4111111112 3222222222', CARPET[1]),
    litter: faded(
      `
    ..55555...  ..........  ..........  ....555...
    ..54445...  ...VV.....  .5555.....  ...55455..
    ..555555..  ..VVVV.65.  .5445.555.  ..5545555.
    ..5444555.  .VVVVVV555  .5555.5455  ...55545..
    ..5555545.  ..VVV..44.  .5455.5555  ....555...
    ....55555.  .....V....  .......55.  .....5....
    `,
      CARPET[1],
    ),
    small: [plant, plant, cooler],
    tall: [copier, cabinet],
    wide: [bigDesk],
  },
})
