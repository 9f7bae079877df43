import {
  type Cell,
  FlowField,
  generateMaze,
  type Maze,
  neighbour,
  OPPOSITE,
  SIDES,
  type Side,
} from '@retro/seeded-maze'

const WIDTH = 11
const HEIGHT = 9
const DEN = { x: 4, y: 3, width: 3, height: 2 }
const START = { x: 5, y: HEIGHT - 1 }
const CORNERS = [
  { x: 0, y: 0 },
  { x: WIDTH - 1, y: 0 },
  { x: 0, y: HEIGHT - 1 },
  { x: WIDTH - 1, y: HEIGHT - 1 },
]
/** In ticks, to cross a cell. */
const PLAYER_PACE = 12
const CHASER_PACE = 19
/** Chasers hunt for most of each round of this many ticks, and go to their corners for the rest. */
const ROUND = 900
const SCATTER = 240

export interface Walker {
  cell: Cell
  /** The side that it is leaving its cell by, or last left one by. */
  heading: Side | null
  /** How many ticks it has been on its way to the next cell. */
  progress: number
  pace: number
}

export class Game {
  readonly board: Maze
  /** By `y * width + x`. */
  readonly dots = new Set<number>()
  player!: Walker
  chasers!: Walker[]
  wanted: Side | null = null
  score = 0
  lives = 3
  state: 'ready' | 'playing' | 'won' | 'lost' = 'ready'
  ticks = 0
  readonly #field: FlowField

  constructor(seed: string) {
    this.board = generateMaze({
      width: WIDTH,
      height: HEIGHT,
      seed,
      symmetry: 'x',
      wrap: 'x',
      braid: 1,
      halls: [DEN],
    })
    this.#field = new FlowField(this.board)
    for (let y = 0; y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const isInDen = x >= DEN.x && x < DEN.x + DEN.width && y >= DEN.y && y < DEN.y + DEN.height
        if (!isInDen) this.dots.add(y * WIDTH + x)
      }
    }
    this.dots.delete(START.y * WIDTH + START.x)
    this.#place()
  }

  steer(side: Side): void {
    this.wanted = side
    if (this.state === 'ready') this.state = 'playing'
    const { player } = this
    if (player.progress === 0 || player.heading !== OPPOSITE[side]) return
    // Turning back needs no junction.
    player.cell = this.board.step(player.cell, player.heading) ?? player.cell
    player.heading = side
    player.progress = player.pace - player.progress
  }

  tick(): void {
    if (this.state !== 'playing') return
    this.ticks++
    const { player, board } = this
    this.#walk(player, () =>
      [this.wanted, player.heading].find((side) => side && board.step(player.cell, side)),
    )
    if (this.dots.delete(player.cell.y * WIDTH + player.cell.x)) this.score += 10
    this.chasers.forEach((chaser, index) => {
      // They leave the den a second and a half apart.
      if (this.ticks > 90 * (index + 1)) this.#walk(chaser, () => this.#chase(chaser, index))
    })

    const here = positionOf(player)
    if (this.dots.size === 0) this.state = 'won'
    else if (this.chasers.map(positionOf).some(({ x, y }) => Math.hypot(x - here.x, y - here.y) < 0.5)) {
      this.state = --this.lives > 0 ? 'ready' : 'lost'
      if (this.lives > 0) this.#place()
    }
  }

  #place(): void {
    const walker = (cell: Cell, pace: number): Walker => ({ cell, pace, heading: null, progress: 0 })
    this.player = walker(START, PLAYER_PACE)
    this.chasers = CORNERS.map(({ x, y }) =>
      walker({ x: DEN.x + (x > 0 ? 2 : 0), y: DEN.y + (y > 0 ? 1 : 0) }, CHASER_PACE),
    )
    this.ticks = 0
  }

  #walk(walker: Walker, choose: () => Side | null | undefined): void {
    const side = walker.progress > 0 ? walker.heading : choose()
    if (!side) return
    walker.heading = side
    walker.progress = (walker.progress + 1) % walker.pace
    if (walker.progress === 0) walker.cell = this.board.step(walker.cell, side) ?? walker.cell
  }

  /** One goes for the player, one for where the player is heading, one for the mirror place, and one is shy. */
  #chase({ cell, heading }: Walker, index: number): Side | null {
    const { player, board } = this
    const field = this.#field
    field.aim(player.cell)
    const isNear = field.distance(cell) < 4
    const goals = [
      player.cell,
      (player.heading && board.step(player.cell, player.heading)) ?? player.cell,
      isNear ? player.cell : { x: WIDTH - 1 - player.cell.x, y: player.cell.y },
      isNear ? CORNERS[index] : player.cell,
    ]
    const goal = this.ticks % ROUND > ROUND - SCATTER ? CORNERS[index] : goals[index]
    // None turns back, and one that is at its goal moves on.
    field.aim(goal)
    const not = heading && OPPOSITE[heading]
    return field.next(cell, { not }) ?? SIDES.find((side) => side !== not && board.step(cell, side)) ?? null
  }
}

/** In cells, and between two while it walks. */
export function positionOf({ cell, heading, progress, pace }: Walker): Cell {
  const next = heading ? neighbour(cell, heading) : cell
  return {
    x: cell.x + ((next.x - cell.x) * progress) / pace,
    y: cell.y + ((next.y - cell.y) * progress) / pace,
  }
}
