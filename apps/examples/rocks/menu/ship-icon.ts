import type { Ship } from '../rules/ships.js'
import { HULLS } from '../view/art.js'

export function shipIcon(ship: Ship): string {
  const { outline, colour } = HULLS[ship]
  return `<svg viewBox="-20 -22 40 40" role="img" aria-label="${ship}">
    <polygon points="${outline}" stroke="${colour}" transform="rotate(-90)" /></svg>`
}
