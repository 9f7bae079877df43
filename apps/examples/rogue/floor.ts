import {
  type Cell,
  canSee,
  type Dungeon,
  fieldOfView,
  generateDungeon,
  neighbour,
  Random,
  type Side,
  solve,
} from '@retro/seeded-maze'

const SIGHT = 7
export const KEY_NAMES = ['RED', 'BLUE', 'GOLD']

export const isAt = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y

/** One floor of the dungeon. */
export class Floor {
  readonly dungeon: Dungeon
  player: Cell
  rats: Cell[]
  /** The locks whose keys have been picked up. */
  readonly keys = new Set<number>()
  /** Tiles in sight now, and ever. */
  readonly lit = new Set<number>()
  readonly known = new Set<number>()
  news = ''
  readonly #random: Random

  constructor(
    seed: string,
    public health: number,
  ) {
    this.dungeon = generateDungeon({ width: 70, height: 45, seed, locks: KEY_NAMES.length })
    this.#random = new Random(seed)
    this.player = this.dungeon.start
    // A shut door is wall, to feet and eyes alike.
    for (const { door } of this.dungeon.locks) this.dungeon.data[this.tileOf(door)] = 1
    const lairs = this.dungeon.rooms
      .map(({ x, y }) => ({ x, y }))
      .filter((lair) => !canSee(this.dungeon, this.player, lair))
    this.rats = this.#random.sample(lairs, lairs.length >> 1)
    this.#look()
  }

  tileOf({ x, y }: Cell): number {
    return y * this.dungeon.width + x
  }

  /** One turn: a step, a blow or a door. */
  walk(side: Side): void {
    this.#act(neighbour(this.player, side))
  }

  /** Walks to a place that has been seen, by tiles that have been seen, and stops when a rat is in sight. */
  travel(goal: Cell): void {
    const { width, height, data } = this.dungeon
    if (!this.known.has(this.tileOf(goal)) || goal.x < 0 || goal.x >= width) return
    // The goal itself may be a shut door.
    const tiles = { width, height, data: data.slice().fill(0, this.tileOf(goal), this.tileOf(goal) + 1) }
    const path = solve(tiles, this.player, goal, {
      canEnter: (x, y) => this.known.has(this.tileOf({ x, y })),
    })
    for (const cell of path?.slice(1) ?? []) {
      this.#act(cell)
      if (!isAt(this.player, cell) || this.rats.some((rat) => this.lit.has(this.tileOf(rat)))) return
    }
  }

  #act(target: Cell): void {
    const { data, locks } = this.dungeon
    const lock = locks.findIndex(({ door }) => isAt(door, target))
    this.news = ''
    if (this.rats.some((rat) => isAt(rat, target))) {
      this.rats = this.rats.filter((rat) => !isAt(rat, target))
      this.news = 'THE RAT FLEES'
    } else if (data[this.tileOf(target)] === 0 || this.keys.has(lock)) {
      data[this.tileOf(target)] = 0
      this.player = target
    } else {
      if (lock >= 0) this.news = `IT NEEDS THE ${KEY_NAMES[lock]} KEY`
      return
    }
    const key = locks.findIndex((each) => isAt(each.key, this.player))
    if (key >= 0) this.keys.add(key)
    this.#look()
    this.#moveRats()
  }

  #look(): void {
    this.lit.clear()
    fieldOfView(this.dungeon, this.player, SIGHT, (x, y) => {
      this.lit.add(this.tileOf({ x, y }))
      this.known.add(this.tileOf({ x, y }))
    })
  }

  /** Sight is mutual, so the rats that the player sees are those that see the player. */
  #moveRats(): void {
    const canEnter = (x: number, y: number): boolean => !this.rats.some((rat) => isAt(rat, { x, y }))
    this.rats.forEach((rat, index) => {
      if (!this.lit.has(this.tileOf(rat))) return
      const next = solve(this.dungeon, rat, this.player, { canEnter })?.[1]
      if (!next) return
      if (!isAt(next, this.player)) this.rats[index] = next
      else if (this.health > 0 && this.#random.chance(0.7)) {
        this.health--
        this.news = 'A RAT BITES'
      }
    })
  }
}
