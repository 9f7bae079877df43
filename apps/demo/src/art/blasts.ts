import { centred, dithered, lengthOf, scatter, times } from './brush.js'
import { OUTLINE, RAMP, shade } from './palette.js'
import { frames, type Picture, picture } from './picture.js'

const HEAT = [...RAMP.smoke.slice(0, 3), ...RAMP.fire.slice(1)]
const BLAST_FRAMES = 10
const PUFFS = 9
/** The floor is seen at a slant, so a ring on it is wider than it is tall. */
const SQUASH = 1.15

/** A ball of puffs that fly apart, cool from white through red to smoke, and are eaten away from below. */
function fireball(size: number, seed: number): Picture[] {
  return times(BLAST_FRAMES, (frame) => {
    const time = (frame + 1) / BLAST_FRAMES
    const flown = 1 - (1 - time) ** 3
    const puffs = times(PUFFS, (puff) => {
      const angle = puff * 2.4 + seed
      const reach = flown * size * 0.3 * Math.sqrt((PUFFS - 1 - puff) / (PUFFS - 1))
      const life = time * (0.85 + scatter(puff, seed) * 0.4)
      return {
        x: Math.cos(angle) * reach,
        y: Math.sin(angle) * reach * 0.9 - time * time * size * 0.1,
        radius: size * (0.13 + scatter(puff, seed, 1) * 0.07) * Math.min(1, 2.1 - life * 1.7),
        heat: 7.4 - life * 7.6 + (puff / PUFFS) * 1.4,
        eaten: Math.max(0, life - 0.55) * 2,
      }
    }).reverse()
    return centred(size, size, (x, y) => {
      for (const puff of puffs) {
        const across = (x - puff.x) / puff.radius
        const down = (y - puff.y) / puff.radius
        if (lengthOf(across, down) > 1 || lengthOf(across - 0.3, down - 0.7) < puff.eaten) continue
        const fromLight = lengthOf(across + 0.2, down + 0.3)
        return shade(HEAT, puff.heat + (fromLight < 0.6 ? 0.6 : fromLight < 1 ? -0.3 : -1.3))
      }
      return undefined
    })
  })
}

/** Each is a run of frames. */
export const FIREBALLS = {
  small: [fireball(22, 3)],
  medium: [fireball(38, 1), fireball(38, 5)],
  large: [fireball(60, 2)],
}

function ring(frames: number, largest: number, thickness: number): Picture[] {
  return times(frames, (frame) => {
    const radius = 5 + (largest - 5) * (1 - (1 - frame / frames) ** 2)
    return centred(Math.ceil(radius) * 2 + 1, Math.ceil(radius / SQUASH) * 2 + 1, (x, y) => {
      const inside = radius - lengthOf(x, y * SQUASH)
      return inside >= 0 && inside < 0.8 + thickness * (1 - frame / frames) && 0xffffff
    })
  })
}

/** Rings that grow, to be tinted. */
export const RINGS = { small: ring(8, 27, 2), large: ring(12, 72, 4) }

export const SCORCHES = times(3, (seed) =>
  centred(25, 17, (x, y) => {
    const ray = scatter(Math.round(Math.atan2(y * 1.5, x) * 3.5), seed)
    const level = dithered(3.2 - (lengthOf(x, y * 1.5) / (7 + ray * 6)) * 3, x, y)
    return level > 0 && [OUTLINE, level * 0.17]
  }),
)

const white = (strip: string): Picture[] => frames(strip).map((frame) => picture(frame))

export const STARS = white(`
  .....#.....  #....#....#  #.........#
  .....#.....  .#...#...#.  ...........
  ..#..#..#..  ..#.....#..  ...........
  ...#####...  ...........  ...........
  ...#####...  .....#.....  ...........
  ###########  ##..#.#..##  #.........#
  ...#####...  .....#.....  ...........
  ...#####...  ...........  ...........
  ..#..#..#..  ..#.....#..  ...........
  .....#.....  .#...#...#.  ...........
  .....#.....  #....#....#  #....#....#
`)

export const GLINTS = white(`
  .......  ...#...  .......  .......
  .......  ...#...  ...#...  .......
  ...#...  ..###..  ...#...  .......
  ..###..  #######  .##.##.  ...#...
  ...#...  ..###..  ...#...  .......
  .......  ...#...  ...#...  .......
  .......  ...#...  .......  .......
`)

export const PUFF = white(`
  ......  .###..  .##...  .#....
  ..##..  #####.  ####..  ......
  .####.  ######  ##..#.  #...#.
  .####.  .####.  .#....  ......
  ..##..  ..##..  ......  ......
`)

/** Bits of robot, to be tinted. */
export const SCRAP = ['## #-', '##- .-.', '#. #- .-', '.#. #.- .-.', '##-'].map((bit) =>
  picture(bit).outlined(),
)
