import { canSee, FlowField, type Random } from '@retro/seeded-maze'
import { gap, HEADINGS, type Heading, nearest, type Point } from '../common/geometry.js'
import { choose, IDLE, type Input, steer } from '../common/input.js'
import { px } from '../common/units.js'
import { isKey } from '../heist/content/pickups.js'
import { isInView, isUp } from '../heist/fight/camera.js'
import { stepsAlong } from '../heist/fight/survey.js'
import { walk } from '../heist/fight/walk.js'
import { TILE_SIZE } from '../heist/floors/floor.js'
import { cellOf, isSolidAt, withDoorsOpen } from '../heist/floors/grid.js'
import type { HeistRun } from '../heist/heist-run.js'
import type { HeistState } from '../heist/state.js'
import { distance, headingOf, placeOf } from '../heist/vectors.js'
import { riskOf, threatsTo } from './heist-danger.js'
import type { Skill } from './skills.js'

const MOVES: readonly Heading[] = [IDLE, ...HEADINGS]
const FIGHTING_DISTANCE = px(64)
const BOSS_DISTANCE = px(90)
/** With the Warden this near, in seconds, it stops for neither robots nor loot. */
const HURRY_SECONDS = 30
/** It goes for loot that it can see, up to this many tiles' walk away. */
const DETOUR = 8
/** A fight with no hit for this long is walked away from. */
const STALEMATE_TICKS = 180

/** The pilot's part on Heist's floors and at its offers. */
export class HeistPilot {
  readonly #player: number
  readonly #skill: Skill
  readonly #random: Random
  #move: Heading = IDLE
  #aim: Heading | null = null
  #progress = { hits: 0, tick: 0 }
  #way: { field: FlowField; floor: object; goal: Point } | null = null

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

  #decide(run: HeistRun, me: Point): void {
    const { state, loadout } = run
    const { alertness, clearsRooms, reaction } = this.#skill
    const inSight = (point: Point): boolean =>
      isInView(state, point) && canSee(state.floor, cellOf(me), cellOf(point))
    const robot = nearest(me, state.robots.filter(inSight))
    const foe = state.boss && !(robot && gap(me, robot) < FIGHTING_DISTANCE) ? state.boss : robot
    this.#aim = foe ? headingOf(foe.x - me.x, foe.y - me.y) : null

    if (state.record.hits !== this.#progress.hits || !foe)
      this.#progress = { hits: state.record.hits, tick: state.tick }
    const hasTime = clearsRooms && (state.floor.arena || (state.wardenSeconds ?? 0) > HURRY_SECONDS)
    const standsGround =
      foe && (state.boss || (hasTime && state.tick - this.#progress.tick < STALEMATE_TICKS))
    const range = foe === state.boss ? BOSS_DISTANCE : FIGHTING_DISTANCE
    const cost = standsGround
      ? (at: Point): number => Math.abs(distance(at, foe) - range)
      : this.#walkTo(state, (hasTime && this.#lootNear(state, me, inSight)) || state.guide?.at || me)

    const threats = this.#random.chance(alertness) ? threatsTo(run, me) : []
    const options = MOVES.map((heading) => {
      const at = placeOf(me)
      for (let tick = 0; tick < Math.min(reaction, 8); tick++) walk(state.floor, at, heading, loadout.speed)
      return { heading, risk: riskOf(run, threats, me, heading), cost: cost(at) }
    })
    this.#move = options.sort((a, b) => a.risk - b.risk || a.cost - b.cost)[0].heading
  }

  /** It keeps to a piece of loot once it has set out for it. */
  #lootNear(
    { pickups, floor }: HeistState,
    me: Point,
    inSight: (point: Point) => boolean,
  ): Point | undefined {
    const loot = pickups.filter((pickup) => !isKey(pickup.kind) && gap(me, pickup) < DETOUR * TILE_SIZE)
    const goal = this.#way?.goal
    return (
      loot.find(({ x, y }) => x === goal?.x && y === goal.y) ??
      nearest(
        me,
        loot.filter((pickup) => inSight(pickup) && !isSolidAt(floor, pickup.x, pickup.y)),
      )
    )
  }

  /** Returns how far any place is from the goal, on foot. */
  #walkTo({ floor, keys }: HeistState, goal: Point): (at: Point) => number {
    if (this.#way?.floor !== floor || gap(this.#way.goal, goal) > 0) {
      const field = new FlowField(keys.length > 0 ? withDoorsOpen(floor) : floor)
      field.aim(cellOf(goal))
      this.#way = { field, floor, goal: placeOf(goal) }
    }
    const { field } = this.#way
    return (at) => {
      const cell = cellOf(at)
      const steps = field.distance(cell)
      if (steps < 0) return Number.MAX_SAFE_INTEGER
      return steps === 0
        ? distance(at, goal) / 2
        : (steps - 0.5) * TILE_SIZE + distance(at, stepsAlong(field, cell, 1))
    }
  }
}
