import { canSee, FlowField, type Random } from '@retro/seeded-maze'
import { gap, HEADINGS, type Heading, nearest, type Point } from '../common/geometry.js'
import { choose, IDLE, type Input, steer } from '../common/input.js'
import { px } from '../common/units.js'
import { isKey } from '../heist/content/pickups.js'
import { isInView } from '../heist/fight/camera.js'
import { isUp } from '../heist/fight/on-field.js'
import { walk } from '../heist/fight/walk.js'
import { type Floor, TILE_SIZE } from '../heist/floors/floor.js'
import {
  cellOf,
  centreOf,
  type Grid,
  hasRoom,
  isSolidAt,
  stepsAlong,
  withDoorsOpen,
} from '../heist/floors/grid.js'
import type { HeistRun } from '../heist/heist-run.js'
import type { HeistPlayer, HeistState } from '../heist/state.js'
import { distance, headingOf, placeOf } from '../heist/vectors.js'
import { riskOf, threatsTo } from './heist-danger.js'
import type { Skill } from './skills.js'

const MOVES: readonly Heading[] = [...HEADINGS, IDLE]
const FIGHTING_DISTANCE = px(64)
const WARDEN_TOO_NEAR = px(40)
const BOSS_DISTANCE = px(90)
/** With the Warden this near, in seconds, it stops for neither robots nor loot. */
const HURRY_SECONDS = 30
/** It goes for loot that it can see, up to this many tiles' walk away. */
const DETOUR = 8
/** A fight with no hit for this long is walked away from. */
const STALEMATE_TICKS = 90
/** It judges a move by where it leads in at most this many ticks. */
const STEP_TICKS = 8
const NO_WAY = Number.MAX_SAFE_INTEGER

/** The map that it expects to walk on, and how bad each place is to be. */
interface Errand {
  grid: Grid
  cost(at: Point): number
}

interface Way extends Errand {
  floor: Floor
  goal: Point
}

/** The pilot's part on Heist's floors and at its offers. */
export class HeistPilot {
  readonly #player: number
  readonly #skill: Skill
  readonly #random: Random
  #move: Heading = IDLE
  #aim: Heading | null = null
  #lastHit = { count: 0, tick: -STALEMATE_TICKS }
  #way: Way | null = null

  constructor(player: number, skill: Skill, random: Random) {
    this.#player = player
    this.#skill = skill
    this.#random = random
  }

  /** Between decisions it carries on as it was. */
  next(run: HeistRun, isDeciding: boolean): Input {
    const { stage, offer, players, tick, stageSince } = run.state
    const me = players[this.#player]
    if (offer && tick - stageSince >= this.#skill.readingTime)
      return choose(this.#random.int(offer.choices.length))
    if (stage !== 'floor' || !isUp(me)) return IDLE
    if (isDeciding) this.#decide(run, me)
    const aim = this.#aim
    const isAimed = aim !== null && aim.dx === me.facing.dx && aim.dy === me.facing.dy && me.firing
    // To turn the gun, it lets go for a tick and presses again.
    if (aim && !me.firing) return steer(aim.dx, aim.dy, true)
    return steer(this.#move.dx, this.#move.dy, isAimed)
  }

  #decide(run: HeistRun, me: HeistPlayer): void {
    const { state, loadout } = run
    const { alertness, hesitation, reaction } = this.#skill
    const robots = state.robots.filter((robot) => isInSight(state, me, robot))
    const robot = nearest(me, robots)
    const foe = state.boss && !(robot && gap(me, robot) < FIGHTING_DISTANCE) ? state.boss : robot
    // While it is protected, it runs straight past the Warden.
    const warden = me.protected ? null : state.warden
    const target = warden && gap(me, warden) < WARDEN_TOO_NEAR ? warden : foe
    this.#aim = target ? headingOf(target.x - me.x, target.y - me.y) : null

    const { grid, cost } = this.#errand(state, me, foe)
    const threats = this.#random.chance(alertness) ? threatsTo(run, me, robots) : []
    const hesitates = !state.warden && this.#random.chance(hesitation)
    const options = MOVES.map((heading) => {
      const at = placeOf(me)
      for (let tick = 0; tick < Math.min(reaction, STEP_TICKS); tick++) walk(grid, at, heading, loadout.speed)
      return {
        heading,
        risk: riskOf(run, threats, me, heading),
        cost: hesitates && heading === IDLE ? -1 : cost(at),
      }
    })
    this.#move = options.sort((a, b) => a.risk - b.risk || a.cost - b.cost)[0].heading
  }

  /** It keeps its distance from a foe that it is hitting, and otherwise goes for loot or follows the guide. */
  #errand(state: HeistState, me: Point, foe: Point | undefined): Errand {
    const { record, tick, floor, boss, wardenSeconds, guide } = state
    if (record.hits !== this.#lastHit.count) this.#lastHit = { count: record.hits, tick }
    const hasTime = this.#skill.clearsRooms && (floor.arena || (wardenSeconds ?? 0) > HURRY_SECONDS)
    if (foe && (boss || (hasTime && tick - this.#lastHit.tick < STALEMATE_TICKS))) {
      const range = foe === boss ? BOSS_DISTANCE : FIGHTING_DISTANCE
      return { grid: floor, cost: (at) => Math.abs(distance(at, foe) - range) }
    }
    const goal = (hasTime && this.#lootNear(state, me)) || guide?.at || me
    // A way is out of date once the pilot stands where it had a crate.
    const way = this.#way
    if (
      way?.floor === floor &&
      gap(way.goal, goal) === 0 &&
      hasRoom(way.grid, me.x, me.y) &&
      way.cost(me) < NO_WAY
    )
      return way
    this.#way = wayTo(state, goal)
    return this.#way
  }

  /** It keeps to a piece of loot once it has set out for it. */
  #lootNear(state: HeistState, me: Point): Point | undefined {
    const loot = state.pickups.filter((pickup) => !isKey(pickup.kind) && gap(me, pickup) < DETOUR * TILE_SIZE)
    const goal = this.#way?.goal
    const isOpen = (pickup: Point): boolean =>
      isInSight(state, me, pickup) && !isSolidAt(state.floor, pickup.x, pickup.y)
    return loot.find(({ x, y }) => x === goal?.x && y === goal.y) ?? nearest(me, loot.filter(isOpen))
  }
}

function isInSight(state: HeistState, me: Point, point: Point): boolean {
  return isInView(state, point) && canSee(state.floor, cellOf(me), cellOf(point))
}

/** Its cost is the walk to the goal, by rows and columns as the field counts, so that each step on lowers it. */
function wayTo({ floor, keys }: HeistState, goal: Point): Way {
  const grid = keys.length > 0 ? withDoorsOpen(floor) : floor
  const field = new FlowField(grid)
  field.aim(cellOf(goal))
  const cost = (at: Point): number => {
    const steps = field.distance(cellOf(at))
    if (steps <= 0) return steps < 0 ? NO_WAY : distance(at, goal) / 4
    const next = centreOf(stepsAlong(field, cellOf(at), 1))
    return (steps - 1) * TILE_SIZE + Math.abs(next.x - at.x) + Math.abs(next.y - at.y)
  }
  return { grid, cost, floor, goal: placeOf(goal) }
}
