import { WARDEN_BADGE } from './badges.js'
import { frames, Picture, picture } from './picture.js'

const icons = (strip: string): Picture[] => frames(strip).map((frame) => picture(frame).outlined())

const [volume, music, motion, flash, ghost, keys, pad, book] = icons(`
  ....6..c.  ...GGGGGg  .........  ....GGGg.  ..CCCCc..  ...665...  .........  .bbbbbbb.
  ...65...c  ...gggggh  ..e..E...  ...GGgg..  .CooCCCc.  ...654...  .........  Bcccccccb
  5665..c.c  ...g....h  ..ee.EE..  ..GGgg...  .CkCCkCc.  ...443...  .6666665.  BcGGGGGcb
  5555..c.c  ...g....h  n..ee.EE.  .GGgggGg.  .CkCCkCc.  .........  66255r554  Bcccccccb
  4554..c.c  ...g....h  nn..ee.EE  .hhhgggh.  .CCCCCCc.  66.665.65  62225e5g4  BccGGGccb
  4444..c.c  .GGg..GGh  n..ee.EE.  ....ggh..  .CCCCCcc.  54.654.54  65255b554  Bcccccccb
  ...44...c  Gggh.Gggh  ..ee.EE..  ...ggh...  .CCCCccb.  43.443.43  5554.4554  Bbbbbbbbb
  ....4..c.  .hh...hh.  ..e..E...  ...gh....  .cCcccbb.  .........  .44...44.  B6666665.
  .........  .........  .........  ..gh.....  .c.cb.cb.  .........  .........  .BBBBBBBB
`)

const [cup, disk, folder, back, pencil, bin, vault] = icons(`
  .GGGGGgh.  cb66625b.  .........  .........  ......Rr.  ...554...  ..66665..
  gGoGgggHh  cb66625bb  GGGg.....  ...6.....  .....5rrq  666655554  .6333334.
  g.GGggh.h  cb55555bb  gggggggh.  ..66.....  ....Gg5q.  .........  633g3h334
  g.Ggggh.h  cbbbbbbbb  g666666h.  .6666665.  ...Gggh..  .6545453.  63ggghh34
  .hgggghh.  cb66666bb  gGGGGGGGg  665555554  ..Gggh...  .6545453.  6333G3334
  ...ggh...  cb64446bb  gGggggggh  .55444454  .Xggh....  .6545453.  63hhhhh34
  ....h....  cb66666bb  Gggggggh.  ..54...54  .XXh.....  .6545453.  533h3h334
  ..GgghH..  cb64446bb  hhhhhhhh.  ...4..443  2W.......  .6545453.  .5333334.
  .wwwwwvv.  BB55555BB  .........  .........  .........  ..44433..  ..44444..
`)

const warden = new Picture(11, 11).stamp(WARDEN_BADGE)

/** For menus, questions and the panels beside the picture. Each is 11 × 11. */
export const ICONS = {
  volume,
  music,
  motion,
  flash,
  ghost,
  keys,
  pad,
  book,
  cup,
  disk,
  folder,
  back,
  pencil,
  bin,
  vault,
  warden,
}

export type IconName = keyof typeof ICONS
