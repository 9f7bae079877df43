import { centreOf } from '../../src/heist/floors/grid.js'
import { bareFloor } from '../../src/heist/floors/plan.js'
import { enterFloor } from '../../src/heist/stages.js'
import { HeistRun, IDLE, steer, TILE, TILE_SIZE } from '../../src/index.js'

const TILES = {
  '#': TILE.wall,
  x: TILE.crate,
  o: TILE.prop,
  '%': TILE.spark,
  R: TILE.redDoor,
  '!': TILE.barrel,
}
const ROBOTS = {
  D: 'drone',
  S: 'sentry',
  G: 'gunner',
  L: 'lancer',
  H: 'hunter',
  T: 'turret',
  B: 'bulwark',
  P: 'splitter',
}
const PICKUPS = { r: 'red-key', k: 'key', c: 'coin', $: 'cash', '+': 'life' }

export const [LEFT, RIGHT, UP, DOWN] = [steer(-1, 0), steer(1, 0), steer(0, -1), steer(0, 1)]
export const FIRE = steer(0, 0, true)
export const tiles = (subpixels) => subpixels / TILE_SIZE

/**
 * A run on a floor drawn as text, filled out with wall to a screen at least. `@` is the start, `V` the west half of the
 * vault door, and the rest are in the tables above. The players face east, and their protection has worn off.
 */
export function scenario(map, { players = 1, upgrades = [], floor = 1, lasers = [], player = 'test' } = {}) {
  const rows = map
    .trim()
    .split('\n')
    .map((row) => row.trim())
  const width = Math.max(16, rows[0].length)
  const height = Math.max(13, rows.length)
  const marks = Array.from({ length: width * height }, (_, at) => {
    const cell = { x: at % width, y: Math.floor(at / width) }
    return { cell, mark: rows[cell.y]?.[cell.x] ?? '#' }
  })
  const find = (wanted) => marks.find(({ mark }) => mark === wanted)?.cell
  const placed = (table) =>
    Object.keys(table).flatMap((wanted) =>
      marks
        .filter(({ mark }) => mark === wanted)
        .map(({ cell }, pack) => ({ kind: table[wanted], pack, ...centreOf(cell) })),
    )
  const grid = { width, height, data: marks.map(({ mark }) => TILES[mark] ?? TILE.ground) }
  const plan = {
    floor: { ...bareFloor('offices', grid, find('@'), find('V') ?? { x: 0, y: 0 }), lasers },
    pickups: placed(PICKUPS),
    robots: placed(ROBOTS),
    parSeconds: 0,
  }
  const run = new HeistRun({ seed: 'scenario', players, player, continued: { floor, upgrades } })
  enterFloor(run, { ...plan, robots: [], pickups: [] })
  play(run, 160)
  const { lives } = run
  const unprotected = lives.snapshot()
  run.state.record.lootInAll = 0
  run.survey.forget()
  enterFloor(run, plan)
  lives.restore(unprotected)
  for (const each of run.state.players) each.facing = { dx: 1, dy: 0 }
  return run
}

/** Steps with the same inputs, one for each player, and returns the events. */
export function play(run, ticks, ...inputs) {
  const all = run.state.players.map((_, player) => inputs[player] ?? IDLE)
  return Array.from({ length: ticks }, () => run.step(all)).flat()
}

/** Steps until an event of that type, and returns it. Fails if none comes in two minutes. */
export function playUntil(run, type, ...inputs) {
  for (let tick = 0; tick < 7200; tick++) {
    const event = play(run, 1, ...inputs).find((each) => each.type === type)
    if (event) return event
  }
  throw new Error(`There was no "${type}".`)
}

export const ofType = (events, type) => events.filter((event) => event.type === type)

export function protect(run) {
  for (const player of run.state.players.keys()) run.lives.protect(player, 600_000)
  return run
}
