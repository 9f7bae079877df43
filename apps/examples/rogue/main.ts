import { ARROWS, canvas, context, pointOn, seedFor, write } from '../canvas-page.js'
import { cellAtPixel, draw } from './draw.js'
import { Floor, isAt, KEY_NAMES } from './floor.js'

const FULL_HEALTH = 9

let depth = 1
let floor = new Floor(seedFor(depth), FULL_HEALTH)

function show(): void {
  if (floor.health > 0 && isAt(floor.player, floor.dungeon.exit))
    floor = new Floor(seedFor(++depth), floor.health + 1)
  draw(context, floor)
  const keys = [...floor.keys].map((lock) => KEY_NAMES[lock]).join(' ') || 'NONE'
  write('hud', `FLOOR ${depth}   HEALTH ${floor.health}\nKEYS ${keys}\n${floor.news || ' '}`)
  write('message', floor.health > 0 ? '' : 'THE RATS WIN\nSPACE OR TAP FOR MORE')
}

function restart(): void {
  depth = 1
  floor = new Floor(seedFor(depth), FULL_HEALTH)
}

addEventListener('keydown', (event) => {
  const side = ARROWS[event.key]
  if (side || event.key === ' ') event.preventDefault()
  if (side && floor.health > 0) floor.walk(side)
  else if (event.key === ' ' && floor.health === 0) restart()
  show()
})
canvas.parentElement?.addEventListener('pointerdown', (event) => {
  if (floor.health > 0) floor.travel(cellAtPixel(floor, pointOn(event)))
  else restart()
  show()
})
show()
