import { Random } from '@retro/seeded-maze'
import { HEADINGS, moved, type Point } from '../geometry.js'
import { choose, IDLE, type Input, steer } from '../input.js'
import type { Lock } from '../lock.js'
import { WALK_SPEED } from '../room/players.js'
import { WARNING_SECONDS } from '../room/warden.js'
import type { Run } from '../run.js'
import { px } from '../units.js'
import { aim } from './aim.js'
import { danger, freeTicks } from './danger.js'
import { exits, waypoint } from './navigate.js'
import { EXPERT, type Skill } from './skills.js'

const HUNTING_RANGE = px(150)
const SELF_DEFENCE_RANGE = px(44)
/** Spare ticks of floor between the end of a step and a wall. */
const WALL_MARGIN = 2

/** Plays one player's part from what is on the screen, and has no way in but its inputs. */
export class Pilot {
  readonly #player: number
  readonly #skill: Skill
  readonly #random: Random
  #input = IDLE

  constructor(player = 0, skill = EXPERT, seed = 'pilot') {
    this.#player = player
    this.#skill = skill
    this.#random = new Random(seed)
  }

  /** Call it once a tick. */
  next(run: Run): Input {
    const { stage, tick, stageSince } = run.state
    if (run.lock) this.#input = tick - stageSince < this.#skill.readingTime ? IDLE : answer(run.lock)
    else if (stage !== 'room') this.#input = IDLE
    else if (tick % this.#skill.reaction === 0 && !this.#random.chance(this.#skill.lapses))
      this.#input = this.#decide(run)
    return this.#input
  }

  #decide(run: Run): Input {
    const { aimSlack, alertness, clearsRooms } = this.#skill
    const { robots } = run.state.room
    const me = run.state.players[this.#player]
    const isAlert = this.#random.chance(alertness)
    const hunts = clearsRooms && robots.length > 0 && run.wardenClock.seconds > WARNING_SECONDS

    const heading = aim(run, me, aimSlack, hunts ? HUNTING_RANGE : SELF_DEFENCE_RANGE)
    const mustMove = isAlert && danger(run, me, IDLE) > 0
    if (heading && !(mustMove && me.reload > 0)) return steer(heading.dx, heading.dy, true)
    return this.#stepToward(run, me, waypoint(run, me, hunts ? robots : exits(run)), isAlert)
  }

  /** The safest step, and of those the one that gets closest. */
  #stepToward(run: Run, me: Point, goal: Point, isAlert: boolean): Input {
    const { reaction } = this.#skill
    const floorNeeded = reaction + WALL_MARGIN
    const open = HEADINGS.filter((heading) => freeTicks(run, me, heading, floorNeeded) === floorNeeded)
    const options = [...open, IDLE].map((heading) => {
      const { x, y } = moved(me, heading, reaction * WALK_SPEED)
      const risk = isAlert ? danger(run, me, heading) : 0
      return { heading, risk, distance: (goal.x - x) ** 2 + (goal.y - y) ** 2 }
    })
    const [{ heading }] = options.sort((a, b) => a.risk - b.risk || a.distance - b.distance)
    return steer(heading.dx, heading.dy)
  }
}

/** Waits until only one word fits the clue. */
function answer({ clue, state }: Lock): Input {
  const fitting = state.puzzle.choices.filter(
    (word) =>
      word.length === clue.length && [...clue].every((letter, at) => letter === '*' || letter === word[at]),
  )
  return fitting.length === 1 ? choose(state.puzzle.choices.indexOf(fitting[0])) : IDLE
}
