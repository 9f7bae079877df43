import type { PickupKind } from '@retro/rules'
import { INK, type Shades } from './colours.js'
import { frames, type Picture, picture, wearing } from './picture.js'

const outlined = (strip: string, shades?: Shades): Picture[] =>
  frames(strip).map((frame) => picture(frame, shades && wearing(shades)).outlined())

const COIN = outlined(`
  ..GGg..  ..GGg..  ...G...  ..gGG..
  .Ggggg.  .hGggh.  ..hGh..  .hggGh.
  GggGhgh  .hGGhh.  ..hGh..  .hhGgh.
  GggGhgh  .hgGhh.  ..hgh..  .hhGgh.
  gggGhgh  .hgGhh.  ..hgh..  .hhGgh.
  .ggggh.  .hgggh.  ..hgh..  .hgggh.
  ..hhh..  ..hhh..  ...h...  ..hhh..
`)

const GEM = outlined(`
  ..CoCcc..  ..CCCoc..
  .CoCcccb.  .CCcoccb.
  CCCCccbbb  CCCoccbbb
  .cCcccbB.  .cocccbB.
  ..cCcbB..  ..cCcbB..
  ...ccB...  ...ccB...
  ....c....  ....c....
`)

const CASH = outlined(`
  ..XW.WWw...
  ...XWWw....
  ....rqq....
  ...XXWWw...
  ..XXWGWWw..
  .XXWGggWww.
  XXWWgvWWWww
  XWWWGggWWww
  XWWWWvgWWwv
  WWWWgghWwwv
  .wWWWhwwwv.
  ..wwwwvvv..
`)

const LIFE = outlined(
  `
  .+##...##-.
  +oo##.####-
  +o########-
  +#########-
  .########-.
  ..######-..
  ...####-...
  ....##-....
  .....-.....
  `,
  { deep: 0x8c1560, dark: 0xd13d8f, main: 0xff7ab8, light: 0xffd0e6 },
)

const VAULT_KEY = outlined(`
  ..GGGg..........
  .GoGggg.........
  GGh..ggh........
  Gg.cC.gGGGGGGGGg
  Gg.bc.gggggggggh
  ggh..Ggh...gh.gh
  .gggggh....gh.gh
  ..hhhh.....h..hh
`)

/** A coloured key and its door share a shape too. */
const RED = {
  sign: '...+... ..++#.. ..+##.. .+#.#-. .+#.#-. +#####- #------',
  shades: { deep: 0x5c1236, dark: 0xb82e52, main: 0xff6b7d, light: 0xffd0cc },
}
const BLUE = {
  sign: '..++#.. .+####. +#...#- +#...#- ##...#- .####-. ..#--..',
  shades: { deep: 0x1c2c70, dark: 0x2f6fd6, main: 0x5cb8ff, light: 0xd2efff },
}
const BLADE =
  '............. ............. ............. .......+++++# .......####-- .........#-.- .........#-..'

function colouredKey({ sign, shades }: typeof RED) {
  const bow = picture(sign, wearing(shades))
  return { shades, sign: bow.outlined(), key: picture(BLADE, wearing(shades)).stamp(bow).outlined() }
}

export const COLOURED_KEYS = { 'red-key': colouredKey(RED), 'blue-key': colouredKey(BLUE) }

/** A loop of frames, and the colour of its glow. */
export const LOOT_ART: Record<PickupKind, { frames: Picture[]; glow: number }> = {
  coin: { frames: COIN, glow: INK.gold },
  gem: { frames: GEM, glow: 0x4fd8f0 },
  cash: { frames: CASH, glow: INK.gold },
  life: { frames: LIFE, glow: 0xff7ab8 },
  key: { frames: VAULT_KEY, glow: INK.gold },
  'red-key': { frames: [COLOURED_KEYS['red-key'].key], glow: RED.shades.main },
  'blue-key': { frames: [COLOURED_KEYS['blue-key'].key], glow: BLUE.shades.main },
}
