import { scatter } from './brush.js'
import { Picture } from './picture.js'

const PLATE = { width: 24, height: 17, left: 10, top: 2 }
const [SEAM, DARK, LIGHT, LIP] = [0x3c3c4c, 0x666678, 0x717184, 0x8c8ca0]

/** Classic's floor, to be tinted: steel plates, two across and four down each cell of the maze. */
export const STEEL_DECK = new Picture(256, 208, (x, y) => {
  const [left, top] = [x + PLATE.width - PLATE.left, y + PLATE.height - PLATE.top]
  const [across, down] = [left % PLATE.width, top % PLATE.height]
  const [column, row] = [Math.floor(left / PLATE.width), Math.floor(top / PLATE.height)]
  if (across === 0 || down === 0) return SEAM
  if (across === 1 || down === 1) return LIP
  const kind = scatter(column, row)
  const isInside = across > 4 && across < 21 && down > 4 && down < 14
  if (isInside && kind < 0.08) return down % 2 === 1 ? SEAM : LIP
  if (isInside && kind > 0.8 && (across + down * 2) % 4 === 0 && down % 2 === 0) return LIP
  if ((across === 3 || across === 22) && (down === 3 || down === 15)) return SEAM
  return (column + row) % 2 === 0 ? DARK : LIGHT
})
