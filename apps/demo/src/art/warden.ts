import { WARDEN_SHADES } from './colours.js'
import { frames, mirrored, type Picture, picture, wearing } from './picture.js'

const wear = (half: string): Picture => picture(mirrored(half), wearing(WARDEN_SHADES)).outlined()

const [FLYING, LANDING] = frames(`
  ....456  .......
  ...565.  .......
  ...54..  ...4566
  ...54..  ..564..
  .++++++  ..54...
  .#kk###  +++++++
  .#Gkkk#  #kkk###
  .#kGgk#  #kGGkk#
  .-#kk##  -#kk###
  .-kokok  -kokoko
  .--kkkk  --kkkkk
  ..=====  .======
`).map(wear)

const [CHASING, BITING] = frames(`
  ......5666  ..........
  .....56544  ......5666
  ....565...  .....56544
  ....564...  ....565...
  ....554...  ....564...
  ....443...  ...34443..
  ..+34443++  .+++++++++
  .+########  ++########
  5+#kk#####  5#kkk#####
  .+#kGkkk##  +#kGGkkk##
  .##kgGGkk#  ###kgGGkk#
  .-##kkkk##  -###kkkk##
  5-########  5-kkkkkkkk
  .-#k6k66k6  --k66k66k6
  .-#kqk6qkq  --k6k66k66
  .--kqqqrrr  =--kkkkkkk
  .=-k6q66q6  .=========
  .=--kkkkkk  ..........
  ..========  ..........
`).map(wear)

/** A padlock with a temper, in Classic's size. */
export const WARDEN_ART = { flying: FLYING, landing: LANDING }

/** The same, as it chases through Heist. */
export const CHASER_ART = { flying: CHASING, landing: BITING }
