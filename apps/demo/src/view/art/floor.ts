import { INK } from '../colours.js'
import type { Picture } from './picture.js'

const PLATE = { width: 24, height: 17, left: 10, top: 2 }
const SEAM = 0x100e24
const RIVET = 0x201d42

/** Steel plates, two across and four down each cell of the maze. */
export const FLOOR: Picture = {
  width: 256,
  height: 208,
  at(x, y) {
    const across = (x + PLATE.width - PLATE.left) % PLATE.width
    const down = (y + PLATE.height - PLATE.top) % PLATE.height
    if (across === 0 || down === 0) return SEAM
    return (across === 3 || across === PLATE.width - 3) && down === 3 ? RIVET : INK.night
  },
}
