import { type Cell, FlowField, fieldOfView } from '@retro/seeded-maze'
import type { Point } from '../../common/geometry.js'
import { isKey } from '../content/pickups.js'
import { type Floor, SIGHT } from '../floors/floor.js'
import { cellOf, centreOf, stepsAlong, tileOf, withDoorsOpen } from '../floors/grid.js'
import type { Guide, HeistState } from '../state.js'
import { headingOf } from '../vectors.js'
import { isUp } from './on-field.js'

/** In tiles. */
const SIGHT_RADIUS = { lit: 8, dark: 6 }
const GUIDE_STEPS = 4

/** Among the pickups, keys are in the order that they are needed. */
function goalOf({ pickups, floor, boss }: HeistState): Pick<Guide, 'goal' | 'at'> | null {
  if (boss) return null
  for (const { kind, x, y } of pickups) if (isKey(kind)) return { goal: kind, at: { x, y } }
  return { goal: 'vault', at: { ...floor.vault } }
}

/**
 * What follows from the map and the tiles that the players stand on: what they see, the way to their goal, and the
 * way to them. It works each out only when it has changed, and holds nothing that a snapshot needs.
 */
export class Survey {
  #floor: Floor | null = null
  #toPlayers: FlowField | null = null
  #toGoal: FlowField | null = null
  /** The players' tiles as one number: when they last looked round, and when `#toPlayers` was last aimed. */
  #lookedFrom = -1
  #huntedAt = -1

  /** Call it when a tile or the goal changes. */
  forget(): void {
    this.#floor = null
  }

  /** Brings the floor's `sight` and the `guide` up to date. */
  update(state: HeistState): void {
    const stance = this.#stanceOf(state)
    if (stance === this.#lookedFrom || stance === 0) return
    this.#lookedFrom = stance
    const { floor } = state
    const { sight, width } = floor
    const cells = state.players.filter(isUp).map(cellOf)
    for (let at = sight.indexOf(SIGHT.visible); at >= 0; at = sight.indexOf(SIGHT.visible, at))
      sight[at] = SIGHT.remembered
    for (const cell of cells) {
      fieldOfView(floor, cell, floor.dark ? SIGHT_RADIUS.dark : SIGHT_RADIUS.lit, (x, y) => {
        sight[y * width + x] = SIGHT.visible
      })
    }
    state.guide = this.#guideFrom(state, cells[0])
  }

  /** The next place on the shortest way to a player. */
  wayToPlayers(state: HeistState, from: Point): Point {
    const stance = this.#stanceOf(state)
    this.#toPlayers ??= new FlowField(state.floor)
    if (stance !== this.#huntedAt) this.#toPlayers.aim(state.players.filter(isUp).map(cellOf))
    this.#huntedAt = stance
    return centreOf(stepsAlong(this.#toPlayers, cellOf(from), 1))
  }

  #guideFrom(state: HeistState, cell: Cell): Guide | null {
    const target = goalOf(state)
    if (!target) return null
    if (!this.#toGoal) {
      this.#toGoal = new FlowField(withDoorsOpen(state.floor))
      this.#toGoal.aim(cellOf(target.at))
    }
    const [from, to] = [centreOf(cell), centreOf(stepsAlong(this.#toGoal, cell, GUIDE_STEPS))]
    const heading = headingOf(to.x - from.x, to.y - from.y)
    return { ...target, heading: heading.dx || heading.dy ? heading : { dx: 0, dy: -1 } }
  }

  /** 0 if nobody is on the field. It also drops what was worked out for another map. */
  #stanceOf({ floor, players }: HeistState): number {
    if (floor !== this.#floor) {
      this.#floor = floor
      this.#toPlayers = this.#toGoal = null
      this.#lookedFrom = this.#huntedAt = -1
    }
    let stance = 0
    for (const player of players) {
      stance =
        stance * floor.data.length + (isUp(player) ? tileOf(player.y) * floor.width + tileOf(player.x) : 0)
    }
    return stance
  }
}
