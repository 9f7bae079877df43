import { Random } from '@retro/seeded-maze'
import { Graphics } from 'pixi.js'
import type { Ship } from '../rules/ships.js'
import { HEIGHT, WIDTH } from '../rules/space.js'
import type { Rock } from '../rules/state.js'

/** Each outline is x, y pairs, with the nose to the right. */
export const HULLS: Record<Ship, { colour: string; outline: number[] }> = {
  dart: { colour: '#5ef2ff', outline: [18, 0, -12, 12, -6, 0, -12, -12] },
  fan: { colour: '#ffd23f', outline: [15, 0, 2, 5, 9, 15, -11, 11, -7, 0, -11, -11, 9, -15, 2, -5] },
  lance: { colour: '#8dff8a', outline: [20, 0, -2, 5, -13, 13, -9, 0, -13, -13, -2, -5] },
}

export const ROCK_TINTS = [0xff7ab8, 0xc08bff, 0x7f95ff]

/** A bright line with a glow round it. */
function neon(outline: number[], color: string, fill: string): Graphics {
  return new Graphics()
    .poly(outline)
    .stroke({ color, width: 9, alpha: 0.16, join: 'round' })
    .poly(outline)
    .fill(fill)
    .stroke({ color, width: 2, join: 'round' })
}

export const drawHull = (ship: Ship): Graphics => neon(HULLS[ship].outline, HULLS[ship].colour, '#101830')

export const drawFlame = (): Graphics => neon([-8, 4, -30, 0, -8, -4], '#ff9445', '#fff3c4')

/** In greys, to be tinted. */
export function drawRock({ id, radius, size }: Rock): Graphics {
  const random = new Random(id)
  const corners = 7 + size * 2
  const outline = Array.from({ length: corners }, (_, corner) => {
    const heading = ((corner + random.floatBetween(-0.25, 0.25)) / corners) * 2 * Math.PI
    const reach = radius * random.floatBetween(0.85, 1.15)
    return [Math.cos(heading) * reach, Math.sin(heading) * reach]
  })
  const rock = neon(outline.flat(), '#fff', '#2c2c2c')
  const peak = [radius * 0.25, radius * -0.15]
  for (let corner = 0; corner < corners - 1; corner += 2) {
    rock
      .poly([...peak, ...outline[corner], ...outline[corner + 1]])
      .fill({ color: '#fff', alpha: random.floatBetween(0.05, 0.22) })
  }
  return rock
}

export function drawStars(): Graphics {
  const random = new Random('stars')
  const stars = new Graphics()
  for (let count = 0; count < 160; count++) {
    const size = random.floatBetween(1, 2.4)
    stars
      .rect(random.between(-60, WIDTH + 60), random.between(-60, HEIGHT + 60), size, size)
      .fill({ color: '#cdd6ff', alpha: random.floatBetween(0.15, 0.7) })
  }
  return stars
}
