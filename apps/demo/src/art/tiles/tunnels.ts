import { centred, lengthOf, scatter, times } from '../brush.js'
import { lettered, mix, shade } from '../palette.js'
import type { Picture } from '../picture.js'
import { faded, furniture, tileset } from './tileset.js'

const EARTH = [0x33262f, 0x403035, 0x4a3839, 0x5c4742]
const ROCK = [0x1d1629, 0x382c47, 0x564463, 0x7a617d, 0xa3879a]
const ROCKY = lettered('=-#+', ROCK.slice(1))
const SPAN = 64

/** Where a pixel lies among stones that repeat every 64 pixels: which stone, how far from its middle, and how near a crack. */
function stoneAt(x: number, y: number, size: number) {
  const last = SPAN / size - 1
  let stone = { id: 0, dy: 0, distance: Infinity }
  let next = Infinity
  for (let near = 0; near < 9; near++) {
    const column = Math.floor(x / size) + (near % 3) - 1
    const row = Math.floor(y / size) + Math.floor(near / 3) - 1
    const id = (column & last) + (row & last) * SPAN
    const dy = y / size - row - scatter(id, 2)
    const distance = lengthOf(x / size - column - scatter(id, 1), dy)
    next = Math.min(next, Math.max(distance, stone.distance))
    if (distance < stone.distance) stone = { id, dy, distance }
  }
  return { id: stone.id, dy: stone.dy, gap: next - stone.distance }
}

const [crystals, mushrooms] = furniture(
  `
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ..............  ..............
  ......5.......  ..............
  .....54.......  ..............
  .....543..5...  ....een.......
  ..5..543.543..  ...eEenn......
  ..54.543.43...  ...nnnll..en..
  ...44433543...  .....5...eEnl.
  ...3343343....  .en..5....4...
  ..............  ..4..4....4...
`,
  {
    ...lettered('345', [0x5a3a8f, 0x8460c2, 0xb99ae6]),
    ...lettered('lneE', [0x17505c, 0x238080, 0x3fb8a8, 0xa0f0d8]),
  },
)

const lantern = furniture(`
  ......  ......
  ......  ......
  ......  ......
  ..32..  ..32..
  ..3...  ..3...
  .4443.  .4443.
  .hGGh.  .hgGh.
  .gooh.  .gGoh.
  .hGgh.  .hGGh.
  .3332.  .3332.
`)

const [boulder, stalagmite] = furniture(
  `
  ..............  ......+.......
  ..............  .....+#.......
  ..............  .....+#-......
  ..............  .....+#-......
  ..............  ....++#-......
  .....+++#.....  ....+##-...+..
  ...++++###-...  ....+#-=..+#..
  ..+++#####--..  .+..+##-=.+#-.
  .++#####-##-..  .+-+###-=.+#-.
  .+####-=-#---.  +#-+#-#--+##-.
  +#####-+##---=  +#=+###--+#--=
  ##-##-+###---=  +#+####--=##-=
  ###-=-###---==  ##+###---=#--=
  -###-------===  #-####---=--==
  --------=-====  ---------=====
  .=--=========.  .=--=========.
  `,
  ROCKY,
)

const [cart] = furniture(
  `
  ..........++#....+#.........
  ......++#+###-.++##-+#......
  ....++###-#--=+###--##-#....
  ..++##-#--=-+##-#--=--=-#-..
  5555555555555555555555555543
  4333333333333333333333333332
  .43444444344444444344444432.
  .43544444344544444344445432.
  ..344444434444444434444432..
  ..333333333333333333333322..
  ....24542222222222224542....
  ....45243..........45243....
  WWwWW4432WWwWWWWwWWW4432WwWW
  `,
  ROCKY,
)

/** A rock of flat facets, with a top that catches the light and a darker side below it. */
function crag(seed: number): Picture {
  const facets = times(7, (facet) => {
    const angle = ((facet + scatter(seed, facet) * 0.7) / 7) * Math.PI * 2
    return { dx: Math.cos(angle), dy: Math.sin(angle), reach: 8.4 + scatter(seed, facet, 1) * 1.8 }
  })
  const outermost = (x: number, y: number) => {
    const outs = facets.map(({ dx, dy, reach }) => (x * dx + y * dy) / reach)
    const out = Math.max(...outs)
    return { out, facet: facets[outs.indexOf(out)] }
  }
  return centred(22, 24, (x, y) => {
    if (outermost(x, y / 1.1).out > 1) return undefined
    const { out, facet } = outermost(x + 0.5, (y + 3.5) * 1.25)
    const isPitted = scatter(seed, Math.floor(x / 2), Math.floor(y)) < 0.1
    if (out < 0.64) return isPitted ? ROCK[2] : mix(ROCK[2], ROCK[3], 0.55)
    if (out < 0.76 && facet.dx < 0.5) return mix(ROCK[3], ROCK[4], 0.5)
    return shade(ROCK, 1.9 - facet.dx * 0.8 - facet.dy * 0.6 - Number(isPitted))
  }).outlined()
}

export const TUNNELS = tileset({
  floor: (x, y) => {
    const { id, gap, dy } = stoneAt(x, y, 16)
    if (scatter(x, y) < 0.012) return EARTH[3]
    if (scatter(x, y - 1) < 0.012) return EARTH[0]
    if (gap < 0.07 && scatter(x >> 2, y >> 2) < 0.7) return mix(EARTH[0], EARTH[1], 0.3)
    return mix(EARTH[scatter(id) < 0.5 ? 1 : 2], EARTH[3], gap < 0.16 && dy < 0 ? 0.3 : 0)
  },
  top: (x, y) => (stoneAt(x, y, 8).gap < 0.14 ? 0x130e1e : ROCK[0]),
  face: () => ROCK[1],
  edge: [0x130e1e, ROCK[0], ROCK[1], ROCK[3]],
  rug: {
    weave: (x, y) => (y % 4 === 3 || (x + (y >> 2) * 5) % 16 === 0 ? EARTH[0] : 0x59403a),
    border: [EARTH[0]],
  },
  dressing: {
    crags: times(8, crag),
    signs: [{ frames: [crystals], light: 0x9d6bff }],
    lamps: [{ frames: lantern, light: 0xffb85c }],
    fixtures: [{ frames: [mushrooms], light: 0x3fe0c0 }],
    clutter: 0.2,
    vents: faded(
      '...BBBBBB..... .BBbbcBBBBBB.. BBBBBBBBBbbBBB .IBBBBBBBBBBI. ..IIIBBBBIII.. .....IIII.....',
      EARTH[1],
    ),
    litter: faded(
      `
    ..+#........  ............  .666........  .WWWWWWWWw..
    .+##-....+..  .....+#.....  6k6k6..5...5  .wvwwwwvwv..
    .#--=...+#-.  .+...#-=....  66666...555.  ......WWWWWw
    ..==.....==.  .-=.........  .5.5...5...5  ......wwvwwv
    .....#-.....  ........#-..  ............  ............
    `,
      EARTH[1],
      ROCKY,
    ),
    small: [boulder],
    tall: [stalagmite],
    wide: [cart],
  },
})
