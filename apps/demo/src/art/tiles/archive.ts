import { pick, scatter } from '../brush.js'
import { mix, RAMP } from '../palette.js'
import { faded, furniture, still, tileset } from './tileset.js'

const OAK = [0x2b1a26, 0x42282d, 0x4a2e30, 0x553634]
const SPINES = [0x9c3a45, 0x3f7a5e, 0x3d5c99, 0xb8935c, 0x74457f, 0xc9b896, 0x8a4d2e]
const { wood } = RAMP

const [portrait, drawers, ladder, bust] = furniture(`
  ..............  ..............  ....X....W....  .....6654.....
  ..............  ..............  ....XWWWWW....  ....666554....
  ..............  ..............  ....X....W....  ....636354....
  ..XWWWWWWWWw..  XXXXXXXXXXXXXW  ....X....W....  ....666554....
  ..WLLLVVLLLv..  WwwwvwwwwvwwwV  ....XWWWWW....  .....6544.....
  ..WLLVssVLLv..  WwXwvwXXwvwXwV  ....X....W....  ...66655543...
  ..WLLLsSLLLv..  WvvvvvvvvvvvvV  ....X....W....  ....655443....
  ..WLLq66qLLv..  WwwwvwwwwvwwwV  ....XWWWWW....  ...55555543...
  ..WLqqq6qqLv..  WwXwvwXXwvwXwV  ....W....w....  ....433332....
  ..wvvvvvvvvv..  WvvvvvvvvvvvvV  ....W....w....  ....454432....
  ..............  WwwwvwwwwvwwwV  ....WWWWWw....  ....454432....
  ..............  WwXwvwXXwvwXwV  ....W....w....  ....454432....
  ..............  vVVVVVVVVVVVVV  ....w....v....  ...55554433...
`)

const candles = furniture(`
  ............  ............
  ............  ............
  .....G......  ......G.....
  .....og.....  .....go.....
  .G...66...G.  G....66....G
  .o...65...o.  .o...65...o.
  .6...65...6.  .6...65...6.
  .5...hH...5.  .5...hH...5.
  .hH..hH..hH.  .hH..hH..hH.
  ..HhhhHHHH..  ..HhhhHHHH..
  .....HF.....  .....HF.....
`)

const [table] = furniture(`
  ......................eEEen...
  .....................eennnnl..
  ..qqqqq................XG.....
  XXqqqqqXXXXXXXXXXXXXXXXXhXXXXW
  XW66665WWW666656665WWWWhhHWWWw
  XWbbbbbbWW644656445WWWWWWWWWWw
  XW566665WW666656665WWWWWW66WWw
  XWWWWWWWWWqqqqqqqqqWWWWW6645Ww
  XWWWWWWWWWWWWWWWWWWWWWWWWWWWWw
  wwwwwwwwwwwwwwwwwwwwwwwwwwwwwv
  .vvvvvvvvvvvvvvvvvvvvvvvvvvvV.
  .wvUUUUUUUUUUUUUUUUUUUUUUUUwv.
  .wv........................wv.
  .vV........................vV.
`)

const [globe, clock] = furniture(`
  ............  ...XXXWWw...
  ............  .XXWWWWWWwv.
  ............  .Ww666655wv.
  ....bbbB.W..  .Ww66k665wv.
  ...bcenbB.w.  .Ww66kk65wv.
  ..bceenbBBw.  .Ww566554wv.
  ..bbbnbbnBw.  .XWWWWWWWwv.
  ..bnbbbnlBw.  ..WvUUhUvv..
  ..BnlbBlBIw.  ..WvUUhUvv..
  ...BBBBBIw..  ..WvUUhUvv..
  ..W.BBIIw...  ..WvUhHUvv..
  ...wwwww....  ..WvUHHUvv..
  .....Wv.....  ..WvUUUUvv..
  .....wv.....  .XWWWWWWWwv.
  ...WWwwvv...  .WwwwwwwwvV.
  ..wwv..vvV..  .wvvvvvvvVV.
`)

const [bookcase] = furniture(`
  XXXXXXXXXXXXXW
  XWWWWWWWWWWWWw
  XWWWWWWWWWWWWw
  wwwwwwwwwwwwwv
  WUqUUBUUUlXUUv
  WqqnXBBqUlXBUv
  WqqnXBBqqlXBBv
  WWWWWWWWWWWWWv
  WUUBUUUXqUUnUv
  WlXBqqUXqBUnqv
  WlXBqqnXqBXnqv
  WWWWWWWWWWWWWv
  WqUUlUUBUUUXUv
  WqBXlqUBnnqXBv
  WqBXlqqBnnqXBv
  wvvvvvvvvvvvvV
`)

export const ARCHIVE = tileset({
  // Herringbone parquet, of blocks 4 by 16.
  floor: (x, y) => {
    const [column, row] = [x >> 2, y >> 2]
    const step = (column - row) & 7
    const isLevel = step < 4
    const block = isLevel ? scatter((column - step) & 15, row) : scatter(column, (row + step) & 15, 1)
    const isJoint = isLevel
      ? y % 4 === 3 || (step === 3 && x % 4 === 3)
      : x % 4 === 3 || (step === 4 && y % 4 === 3)
    return isJoint ? mix(OAK[0], OAK[1], 0.35) : pick(OAK.slice(1), block)
  },
  // Brickwork.
  top: (x, y) => {
    const along = x + (y >> 3) * 8
    if (y % 8 === 7 || along % 16 === 15) return 0x130f1b
    return scatter((along >> 4) & 3, y >> 3) < 0.3 ? 0x231b2b : 0x1c1624
  },
  // Two shelves of books.
  face: (x, y) => {
    if (x % 16 === 0 || y === 5 || y === 10) return wood[4]
    if (x % 16 === 15 || y === 0 || y === 11) return wood[2]
    const [shelf, down] = [Math.floor(y / 5), y % 5]
    const book = Math.floor((x + shelf) / 1.6)
    if (down <= scatter(book, shelf, 1) ** 3 * 3) return wood[0]
    return mix(pick(SPINES, scatter(book, shelf)), down === 3 ? wood[5] : wood[0], 0.25)
  },
  edge: [0x0b1017, 0x5c5057, 0x807070, 0xb09c8a],
  rug: {
    weave: (x, y) => {
      const fromMiddle = Math.abs(x - 7.5) + Math.abs(y - 7.5)
      return fromMiddle === 7 || fromMiddle < 2 ? 0x2c4a4d : 0x1f383f
    },
    border: [0x141c26, 0x2c4a4d, 0x80694a, 0x2c4a4d, 0x5c523f, 0x182a33],
  },
  dressing: {
    signs: [still(portrait)],
    lamps: [{ frames: candles, light: 0xffc46b }],
    fixtures: [drawers, ladder, bust].map(still),
    clutter: 0.2,
    vents: faded('hHHHHHHHHF HUHUHUHUHF HHUHUHUHUF HUHUHUHUHF HHUHUHUHUF FFFFFFFFFF', OAK[2]),
    litter: faded(
      `
    .XXXX.XXXX.  ..bbbbb....  ...........  ..XXXXX....
    .XwwXWXwwX.  ..bXXbb....  XWXXXXXXXWX  ..XwwwX....
    .XXXXWXXXX.  ..bbbbbnnn.  WwXwwXwwXwW  ..XXXXXXX..
    .XwwXWXwXX.  ..55555nnn.  XWXXXXXXXWX  ..XwwXXwX..
    qqqqqqqqqqq  .....55555.  ...........  ....XXXXX..
    `,
      OAK[2],
    ),
    small: [globe, bust],
    tall: [clock, bookcase, bookcase],
    wide: [table],
  },
})
