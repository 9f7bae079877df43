import { berzerkRoom } from '@retro/seeded-maze'
import { ClassicRun } from '../../src/classic/classic-run.js'
import { layoutOf } from '../../src/classic/layout.js'
import { choose, IDLE, steer } from '../../src/common/input.js'
import { px } from '../../src/common/units.js'

export const [LEFT, RIGHT, UP, DOWN] = [steer(-1, 0), steer(1, 0), steer(0, -1), steer(0, 1)]
export const FIRE = steer(0, 0, true)

/** No inner wall crosses the middle row, from y 72 to 135. */
const HALL = {
  x: [...Array(256).keys()].find((x) => /^[^S]{4}[^N]{4}$/.test(berzerkRoom(x, 0).pillars)),
  y: 0,
}
/** A wall crosses the middle row at x 104 to 107. */
export const WALLED = { x: 0, y: 0 }

/** A run that is set up by hand, in pixels, and stepped with the events kept. */
export class Scenario {
  events = []

  constructor(options = {}) {
    this.run = new ClassicRun({ seed: 'rules', players: 1, ...options })
  }

  /** A room past its opening truce. `frozen` robots neither walk nor fire. */
  static room({ players = [[40, 104]], robots = [], place = HALL, frozen = false } = {}) {
    const scenario = new Scenario({ players: players.length })
    const { run } = scenario
    scenario.room.robots = []
    scenario.wait(125)
    run.state.place = { ...place, entry: 'west' }
    run.layout = layoutOf(run.state.place)
    for (const [index, [x, y]] of players.entries()) scenario.put(index, x, y)
    scenario.room.robots = robots.map(([kind, x, y], id) => {
      const home = { x: px(x), y: px(y) }
      return { ...home, home, id, kind, axis: 'x', patience: 1000, reload: 0, walking: false }
    })
    Object.assign(scenario.room, { robotsAtStart: robots.length, robotsAwake: !frozen })
    scenario.events = []
    return scenario
  }

  /** At the first lock, having cleared the wave's rooms or fled from them. */
  static lock({ players = 1, cleared = 0, ...options } = {}) {
    const scenario = new Scenario({ players, ...options })
    for (let room = 0; room < 3; room++) scenario.leave({ clear: room < cleared })
    return scenario
  }

  get state() {
    return this.run.state
  }

  get room() {
    return this.state.room
  }

  get player() {
    return this.state.players[0]
  }

  get answer() {
    return this.run.lock.state.puzzle.answer
  }

  put(player, x, y) {
    Object.assign(this.state.players[player], { x: px(x), y: px(y) })
  }

  shoot(side, owner, x, y, dx, dy = 0) {
    this.room.shots.push({ side, owner, x: px(x), y: px(y), heading: { dx, dy }, speed: px(2) })
  }

  step(...inputs) {
    this.events.push(...this.run.step(this.state.players.map((_, player) => inputs[player] ?? IDLE)))
  }

  wait(ticks, ...inputs) {
    for (let tick = 0; tick < ticks; tick++) this.step(...inputs)
  }

  /** Steps until the event happens or the condition holds, and returns how many ticks that took. */
  until(goal, ...inputs) {
    const from = this.events.length
    const isMet =
      typeof goal === 'string' ? () => this.events.slice(from).some(({ type }) => type === goal) : goal
    for (let ticks = 1; ticks < 5000; ticks++) {
      this.step(...inputs)
      if (isMet()) return ticks
    }
    throw new Error(`Never happened: ${goal}`)
  }

  of(type) {
    return this.events.filter((event) => event.type === type)
  }

  /** Walks out by the east door, and waits for the scroll to end. */
  leave({ clear = false, player = 0 } = {}) {
    if (clear) this.room.robots = []
    this.put(player, 248, 104)
    this.until('room-left', RIGHT, RIGHT)
    this.until(() => this.state.stage !== 'scroll')
  }

  /** Waits out any protection, and puts the player into the top wall. */
  kill(player = 0) {
    this.until(() => this.run.lives[player].state === 'alive' && !this.run.lives[player].invulnerable)
    this.put(player, 30, 4)
    this.until('player-died')
  }

  crack() {
    this.step(choose(this.answer))
  }

  nextWave() {
    this.until(() => this.state.stage === 'room')
  }
}
