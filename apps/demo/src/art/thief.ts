import { times } from './brush.js'
import { GHOST_SHADES, PLAYER_SHADES, type Shades } from './colours.js'
import { mix } from './palette.js'
import { frames, Picture, picture, wearing } from './picture.js'

// Facing down, down and right, right, up and right, and up. The left is the right, flipped.
const HEADS = frames(`
  ....#++#....  ...++##-....  .++.###-....  ...++##-....  ....#++#....
  ..#++####-..  ..#++####-..  .-#++#####..  ..#++####-..  ..#++####-..
  .##+######-.  .##+######-.  .##+#######.  .##+######-.  .##+######-.
  .-#-#-#-#-=.  .=-#-#-#-#-.  .=-=-#-#-#-.  .-#######--.  .-#######--.
  .2222222222.  .V222222222.  .VV22222222.  .=-#-#-#-#-.  .=-#-#-#-#=.
  .2ooo22ooo2.  .222ooo2ooo.  2222222ooo2.  .22222222222  .2222332222.
  .2ook22koo2.  .S22ook2ook.  2VVS222ook2.  .V2VVVVS222.  .SVV2VV2VVS.
  .s222ss222s.  .Ss2222s222.  .VSss22222ss  .VVVVVVSsss.  .SVVVVVVVVS.
  ..ssssssvs..  ..Ssssssssv.  ..VSsssssss.  ..VVVVSsss..  ..VVVVVVVV..
  ...SsvvvS...  ...SSssvvS..  ...SSssvvS..  ...SSSSSS...  ...SSSSSS...
`)

// A striped jersey, and a sack on his back.
const TORSOS = frames(`
  ..--####-=..  .W--####-=..  .XW--###-...  ..wXXW-#-=..  ..-wXXWw-=..
  .5666666-#5.  XW566666654.  XWWw666654..  .wXWWWw6654.  .5wXWWWWw54.
  .2222222222.  Ww222222222.  WWwv222222..  .wWWgWw2222.  .2wWWgWWw22.
  .s56666654s.  wv5s666654s.  wwv.66s654..  .vwWWwv654s.  .svwWWWwv4s.
`)

// Standing, and then four steps.
const LEGS_AHEAD = frames(`
  ..33222233..  ..33222233..  ..33222233..  ..33222233..  ..33222233..
  ...32..32...  ...32..44...  ...32..32...  ...44..32...  ...32..32...
  ..443..443..  ..443.......  ...43..43...  .......443..  ...43..43...
`)

const LEGS_ASIDE = frames(`
  ...3322233..  ...3322233..  ...3322233..  ...2233322..  ...3322233..
  ....32.32...  ..422...33..  .....322....  ..433...22..  .....233....
  ....443443..  ..4.....444.  .....444....  ..4.....333.  .....344....
`)

// Pointing right, and then round by the clock to down; up is last. Its centre is the hand.
const GUNS = frames(`
  .........  .........  .........  ......5+.  ....+5...
  .........  .........  .........  .....564.  ....64...
  .........  .........  .........  ....564..  ....64...
  ...56666+  ...56....  ....5....  ...s43...  ....43...
  ...s43443  ...s465..  ...s64...  ...s.....  ....s....
  ...s3....  ....3465.  ....64...  .........  .........
  .........  ......4+.  ....64...  .........  .........
  .........  .........  ....+5...  .........  .........
  .........  .........  .........  .........  .........
`)

const SPRAWLED = `
  .................
  ..-##-.......XW..
  .-#+#-2ss...XWWw.
  +#+##-2ks5252Wwv.
  +####-22s6262332.
  .-###-2ksS6262324
  ..-==-2SS.s..2.44
`

const FACE = `
  ..#+##-..
  .#+####-.
  -#-#-#-#=
  333333333
  3ok333ko3
  s33sss33s
  .SsssssS.
`

export interface ThiefArt {
  /** By facing, from down to up, and then standing or one of four steps. */
  poses: Picture[][]
  /** By facing. */
  guns: Picture[]
  struck: Picture
  sprawled: Picture
  face: Picture
}

/** `trim` may leave out rows and columns of the 12 × 18 figure. */
function thiefArt(shades: Shades, trim = (figure: Picture): Picture => figure): ThiefArt {
  const wear = (drawing: string): Picture => picture(drawing, wearing(shades))
  const pose = (facing: number, step: number): Picture => {
    const bob = step % 2 === 1 ? 0 : 1
    const figure = new Picture(12, 18)
      .stamp(wear((facing % 4 === 0 ? LEGS_AHEAD : LEGS_ASIDE)[step]), 0, 14 + bob)
      .stamp(wear(TORSOS[facing]), 0, 10 + bob)
      .stamp(wear(HEADS[facing]), 0, bob)
    return trim(figure).outlined()
  }
  const [level, falling, down, rising, up] = GUNS.map((gun) => wear(gun).outlined())
  return {
    poses: times(HEADS.length, (facing) => times(LEGS_AHEAD.length, (step) => pose(facing, step))),
    guns: [down, falling, level, rising, up],
    struck: pose(0, 1).recoloured(() => 0xffffff),
    sprawled: wear(SPRAWLED).outlined(),
    face: wear(FACE).outlined(),
  }
}

const SLIM_COLUMNS = [1, 3, 4, 5, 6, 7, 8, 10]
const SLIM_ROWS = times(18, (row) => row).filter((row) => row !== 2 && row !== 15)

export const THIEF_ART = PLAYER_SHADES.map((shades) => thiefArt(shades))

const paled = (figure: Picture): Picture =>
  figure.recoloured((colour) => mix(colour, GHOST_SHADES.main, 0.45))
const rival = thiefArt(GHOST_SHADES)

export const GHOST_ART = { poses: rival.poses.map((steps) => steps.map(paled)), face: rival.face }

/** 8 × 16 inside the outline, which is the size that Classic's walls kill. */
export const SLIM_THIEF_ART = PLAYER_SHADES.map((shades) =>
  thiefArt(shades, (figure) => new Picture(8, 16, (x, y) => figure.at(SLIM_COLUMNS[x], SLIM_ROWS[y]))),
)
