import { allRound, box, centred, flat, rim, scatter } from './brush.js'
import { WARDEN_SHADES } from './colours.js'
import { frames, Picture, picture, wearing } from './picture.js'

export const WARDEN_BADGE = picture(
  '..5665.. .5....5. .4....4. ++++++++ #Gk##kG# #kk##kk# -#kook#- .======.',
  wearing(WARDEN_SHADES),
).outlined()

/** A dart that shows the way, to be tinted. */
export const POINTER = allRound((dx, dy) =>
  centred(11, 11, (x, y) => {
    const [ahead, aside] = [x * dx + y * dy, y * dx - x * dy]
    const isInside = Math.abs(aside) * 2.1 <= 4.9 - ahead && ahead >= -1.9 - Math.abs(aside) * 0.6
    return isInside && (x + y > 1 ? 0xd9c4b0 : 0xffffff)
  }).outlined(),
)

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
