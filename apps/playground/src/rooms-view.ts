import { element } from '@retro/page'
import { berzerkCellCentre, berzerkRoom, type Cell, neighbour, SIDES, type Side } from '@retro/seeded-maze'
import { ARROWS } from './arrows.js'
import { type Change, RANGES, type Settings } from './settings.js'

const ROOMS = { width: 256, height: 256 }
/** The west door's cell, which no room seals off. */
const ENTRANCE = { x: 0, y: 1 }

function wrap({ x, y }: Cell, { width, height }: { width: number; height: number }): Cell {
  return { x: (x + width) % width, y: (y + height) % height }
}

/** Wires up the walk through Berzerk's rooms, and returns the function that shows given settings. */
export function roomsView(change: Change): (settings: Settings) => void {
  const walker = element('walker', SVGElement)
  let here = { x: 0, y: 0 }
  let cell = ENTRANCE

  function walk(side: Side): void {
    const { maze } = berzerkRoom(here.x, here.y)
    if (!maze.isOpen(cell.x, cell.y, side)) return
    const next = neighbour(cell, side)
    const staysInside = maze.has(next.x, next.y)
    cell = wrap(next, maze)
    walker.classList.toggle('walking', staysInside)
    change(staysInside ? {} : wrap(neighbour(here, side), ROOMS))
  }

  for (const side of SIDES) element(side, HTMLElement).onclick = () => walk(side)
  addEventListener('keydown', (event) => {
    const side = ARROWS[event.key]
    const isForBrowser = event.altKey || event.metaKey || event.target instanceof HTMLInputElement
    if (!side || isForBrowser || element('rooms-view', HTMLElement).hidden) return
    event.preventDefault()
    walk(side)
  })
  for (const name of ['x', 'y'] as const) {
    const field = Object.assign(element(name, HTMLInputElement), RANGES[name])
    field.oninput = () => {
      if (!field.validity.valid) return
      cell = ENTRANCE
      walker.classList.remove('walking')
      change({ [name]: field.valueAsNumber })
    }
    field.onchange = () => field.reportValidity()
  }

  return ({ x, y }) => {
    here = { x, y }
    const { walls, pillars, maze } = berzerkRoom(x, y)
    const outline = walls.map((wall) => `M${wall.x} ${wall.y}h${wall.width}v${wall.height}h${-wall.width}z`)
    const ways = SIDES.filter((side) => maze.isOpen(cell.x, cell.y, side))
    element('walls', SVGElement).setAttribute('d', outline.join(''))
    const centre = berzerkCellCentre(cell)
    walker.style.translate = `${centre.x}px ${centre.y}px`
    element('x', HTMLInputElement).valueAsNumber = x
    element('y', HTMLInputElement).valueAsNumber = y
    element('whereabouts', HTMLElement).textContent =
      `Room ${x}, ${y}. Column ${cell.x + 1}, row ${cell.y + 1}. You can walk ${ways.join(', ')}.`
    element('room-code', HTMLElement).textContent = `import { berzerkRoom }
  from '@retro/seeded-maze'

const room = berzerkRoom(${x}, ${y})
room.pillars // '${pillars}'`
  }
}
