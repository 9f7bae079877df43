import { WARDEN_SHADES } from '../colours.js'
import { box, flat, rim, scatter } from './brush.js'
import { frames, Picture, picture, wearing } from './picture.js'

export const WARDEN_BADGE = picture(
  '..5665.. .5....5. .4....4. ++++++++ #Gk##kG# #kk##kk# -#kook#- .======.',
  wearing(WARDEN_SHADES),
).outlined()

const LETTERS = frames(`
  .######  ..###..  ######.  .######  #####..
  ##.....  .##.##.  ##...##  ###....  ##..##.
  ##.....  ##...##  ##...##  ##.....  ##...##
  .#####.  ##...##  ######.  ##.....  ##...##
  .....##  #######  ##...##  ##.....  ##...##
  .....##  ##...##  ##...##  ###....  ##..##.
  ######.  ##...##  ######.  .######  #####..
`).map((letter) => picture(letter))

/** A rubber stamp, askew and short of ink, to be tinted. */
function rubberStamp(letter: Picture): Picture {
  const [cos, sin] = [Math.cos(0.2), Math.sin(0.2)]
  const border = flat(rim(box(-21, -21, 42, 42, 6), 3), 0xffffff)
  return new Picture(54, 54, (column, row) => {
    const [x, y] = [(column - 27) * cos - (row - 27) * sin, (column - 27) * sin + (row - 27) * cos]
    if (scatter(column, row) < 0.2 * scatter(column >> 3, row >> 2) ** 2) return undefined
    return letter.at(Math.floor((x + 0.5) / 4 + 3.5), Math.floor((y + 0.5) / 4 + 3.5)) ?? border(x, y)
  })
}

const [S, A, B, C, D] = LETTERS.map(rubberStamp)

export const GRADE_STAMPS = { S, A, B, C, D }
