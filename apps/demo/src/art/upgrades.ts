import { centred, dithered } from './brush.js'
import { frames, type Picture, picture } from './picture.js'

const icons = (strip: string): Picture[] => frames(strip).map((frame) => picture(frame).outlined())

const [ricochet, spread, pierce, shield, slow] = icons(`
  ..........Coo.  ......oo......  .....4554.....  ......66......  .WXXXXXXXWWw..
  c........CCoo.  .....CooC.....  .....4564.....  ...66CCcc55...  .vwwwwwwwwvv..
  cc........CCC.  oo....CC....oo  .....4564.....  .66CCCCccccb5.  ..5........4..
  .cc......cc.C.  ooC...cc...Coo  .....45.4..C..  .6CCooCccccb4.  ..5.gGggggh4..
  ..cc....cc....  .CCc..cc..cCC.  ......4....CC.  .6CCoCCccccb4.  ...5.gGggh4...
  ...cc..cc.....  ..cc..cc..cc..  b.bccccCCCCooC  .6CCCCCccccb4.  ....5.ggh4....
  ....cCCc......  ...cc.bb.cc...  b.bccccCCCCooC  .5ccccbbbbbB4.  .....5gh4.....
  ..g..oo..g....  ...bb.bb.bb...  .......4...CC.  .5ccccbbbbbB4.  .....5.g4.....
  ...gGooGg.....  ....b....b....  .....4.54..C..  ..5cccbbbbB4..  ....5..g.4....
  66666666666555  .....5665.....  .....4564.....  ..5cccbbbbB4..  ...5...g..4...
  44443444434443  .....4554.....  .....4554.....  ...5ccbbbB4...  ..5..gGgh..4..
  33332333323332  .....4554.....  .....4554.....  ....55bB44....  ..5gGgggghh4..
  ..............  .....3443.....  .....3443.....  ......44......  .WXXXXXXXWWw..
`)

const [rapid, magnet, blast, rear, boots] = icons(`
  .......GGGGg..  ..6665..6665..  ..........g.G.  ..............  ......XWWWw...
  ......GGggg...  ..5554..5554..  ........WW.Gr.  ...C......C...  .66...wwwwv...
  .....GGggh....  ..Rrrq..Ccbb..  .......W..g.g.  ..CC......CC..  ..666.XWWWw...
  ....GGggh.....  ..Rrrq..Ccbb..  .....454......  .CoC......CoC.  6..666XW6Ww...
  ...GGggh......  ..Rrrq..Ccbb..  ...444433.....  CoocccbbcccooC  .66655XWWWw...
  ..GGggggGGGg..  ..Rrrq..Ccbb..  ..45644333....  CoocccbbcccooC  ...555XW6Ww...
  ..hhhggggggh..  ..Rrrq..Ccbb..  .4566443332...  .CoC......CoC.  ......XWWWWw..
  ......Ggggh...  ..Rrrr..ccbb..  .4554433332...  ..CC.5665.CC..  .cc..XWWWWWXWw
  .....Ggggh....  ..rrrrrcccbb..  .4444333322...  ...C.4554.C...  .....WWWWWWWWw
  .....Gggh.....  ...rrrrccbb...  .3433333222...  ......43......  ccc..wwwwwwwwv
  ....Ggh.......  ....qqqBBB....  ..33333222....  ......43......  .....666.66655
  ....Gh........  ..............  ...322222.....  ......32......  ..............
  ...Gh.........  ..............  ..............  ..............  ..............
`)

const [orbit, lockpick, jammer, seeker] = icons(`
  ....bbbb..CC..  ....5665......  .c....RR....c.  ......rr......
  ..bb.....CooC.  ...56..54.....  c..c.RooR.c..c  ....rrrrrr....
  .b.......CooC.  ...5....4.....  c.c...rr...c.c  ...r..rr..r...
  .b...EEe..CC..  ...5..........  c..c..54..c..c  ..r........r..
  b...EEeen.....  ..GGGGGGgg....  .c....54....c.  ..r...CC...r..
  b...22222...b.  ..Gggggggh....  ......54......  rrrr.CooC.rrrr
  b...2o2o2...b.  ..GggFFggh..66  ...55555544...  rrrr.CooC.rrrr
  .....sss....b.  ..GggF566666..  ...53333332...  ..r..cCC...r..
  .CC........b..  ..gggFFggh....  ...53E3r332...  ..r.cc.....r..
  CooC.......b..  ..gggggghh....  ...43333332...  ...cc.rr..r...
  CooC.....bb...  ..hhhhhhhh....  ...43k3k3k2...  ..bbrrrrrr....
  .CC..bbbb.....  ..............  ...32222222...  .bb...rr......
  ..............  ..............  ..............  ..............
`)

export const UPGRADE_ART = {
  ricochet,
  spread,
  pierce,
  shield,
  slow,
  rapid,
  magnet,
  blast,
  rear,
  boots,
  orbit,
  lockpick,
  jammer,
  seeker,
}

function rays(width: number, height: number, reach: number): Picture {
  return centred(width, height, (x, y) => {
    const isRay = Math.floor((Math.atan2(y, x) / Math.PI + 1) * 10 + 0.5) % 2 === 0
    const level = dithered((1 - Math.hypot(x, y) / reach) * 4, Math.floor(x), Math.floor(y))
    return level > 0 && [0xffffff, level * (isRay ? 0.24 : 0.12)]
  })
}

/** What shines behind an icon on its card, to be tinted. */
export const RAYS = rays(68, 56, 48)
/** The same behind a thief. It fades out before its edge. */
export const LIMELIGHT = rays(112, 112, 56)
