import { Random } from '@retro/seeded-maze'
import type { Surroundings } from '../classic/arena.js'
import type { CLASSIC_RULES } from '../classic/classic-run.js'
import type { Layout } from '../classic/layout.js'
import { WALK_SPEED } from '../classic/players.js'
import type { RunState } from '../classic/state.js'
import { HEADINGS, moved, type Point } from '../common/geometry.js'
import { choose, IDLE, type Input, steer } from '../common/input.js'
import { px } from '../common/units.js'
import { WARNING_SECONDS } from '../common/warning.js'
import { HEIST_RULES, type HeistRun } from '../heist/heist-run.js'
import type { Lock } from '../lock/lock.js'
import { aim } from './aim.js'
import { danger, freeTicks } from './danger.js'
import { HeistPilot } from './heist-pilot.js'
import { exits, waypoint } from './navigate.js'
import { EXPERT, type Skill } from './skills.js'

const HUNTING_RANGE = px(150)
const SELF_DEFENCE_RANGE = px(44)
/** Spare ticks of floor between the end of a step and a wall. */
const WALL_MARGIN = 2

/** What the pilot reads of a Classic run. */
export interface PilotView {
  rules: typeof CLASSIC_RULES
  state: RunState
  layout: Layout
  lock: Lock | null
  wardenClock: { seconds: number }
}

/** Plays one player's part from what is on the screen, and has no way in but its inputs. */
export class Pilot {
  readonly #player: number
  readonly #skill: Skill
  readonly #random: Random
  readonly #heist: HeistPilot
  #input = IDLE

  constructor(player = 0, skill = EXPERT, seed = 'pilot') {
    this.#player = player
    this.#skill = skill
    this.#random = new Random(seed)
    this.#heist = new HeistPilot(player, skill, this.#random)
  }

  /** Call it once a tick. */
  next(run: PilotView | HeistRun): Input {
    const { stage, tick, stageSince } = run.state
    if (run.lock) this.#input = tick - stageSince < this.#skill.readingTime ? IDLE : answer(run.lock)
    else if (run.rules === HEIST_RULES) this.#input = this.#heist.next(run, this.#isDeciding(tick))
    else if (stage !== 'room') this.#input = IDLE
    else if (this.#isDeciding(tick)) this.#input = this.#decide(run)
    return this.#input
  }

  #isDeciding(tick: number): boolean {
    return tick % this.#skill.reaction === 0 && !this.#random.chance(this.#skill.lapses)
  }

  #decide({ state, layout, wardenClock }: PilotView): Input {
    const { aimSlack, alertness, clearsRooms } = this.#skill
    const around = { actors: state.room, solids: layout.solids }
    const { robots } = state.room
    const me = state.players[this.#player]
    const isAlert = this.#random.chance(alertness)
    const hunts = clearsRooms && robots.length > 0 && wardenClock.seconds > WARNING_SECONDS

    const heading = aim(around, me, aimSlack, hunts ? HUNTING_RANGE : SELF_DEFENCE_RANGE)
    const mustMove = isAlert && danger(around, me, IDLE) > 0
    if (heading && !(mustMove && me.reload > 0)) return steer(heading.dx, heading.dy, true)
    const goal = waypoint(layout.plan.maze, me, hunts ? robots : exits(state.place.entry))
    return this.#stepToward(around, me, goal, isAlert)
  }

  /** The safest step, and of those the one that gets closest. */
  #stepToward(around: Surroundings, me: Point, goal: Point, isAlert: boolean): Input {
    const { reaction } = this.#skill
    const floorNeeded = reaction + WALL_MARGIN
    const open = HEADINGS.filter(
      (heading) => freeTicks(around.solids, me, heading, floorNeeded) === floorNeeded,
    )
    const options = [...open, IDLE].map((heading) => {
      const { x, y } = moved(me, heading, reaction * WALK_SPEED)
      const risk = isAlert ? danger(around, me, heading) : 0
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
