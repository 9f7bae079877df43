import {
  checkAmount,
  checkBoolean,
  checkChoice,
  checkCount,
  checkFinite,
  checkInteger,
  checkLength,
  checkObject,
  checkString,
  checkVersion,
  fail,
  readList,
} from '@retro/core'
import { readRows, type TallyRow } from './read-rows.js'

/** A kind of thing that can be destroyed. */
export interface TallyType<Id extends string = string> {
  /** The name that `record` takes and that its row carries. */
  id: Id
  /** What one kill earns. */
  points: number
}

/** Options of {@link Tally}. */
export interface TallyOptions<Id extends string = string> {
  /** How many play, up to 10,000. They are numbered from 0. Default: 1. */
  players?: number
  /** The types, in the order of their rows. */
  types: readonly TallyType<Id>[]
  /** The points for the player with strictly the most kills, not counting those that cost points. Default: 1000. */
  bonus?: number
  /** Who must be alive for the bonus to be paid. Default: `'all-alive'`. */
  bonusNeeds?: 'all-alive' | 'leader-alive'
  /** Whether a type that no player destroyed gets a row. Default: false. */
  showEmptyRows?: boolean
}

/** Options of {@link Tally.record}. */
export interface RecordOptions {
  /** How many were destroyed. Default: 1. */
  count?: number
  /** What each one earns. Default: the type's points. */
  points?: number
}

/** How the stage ended, for {@link Tally.result}. */
export interface ResultOptions {
  /** For each player, whether they are still in the game. Default: all are. */
  alive?: readonly boolean[]
  /** Whether the game is lost, which cancels the bonus. Default: false. */
  gameOver?: boolean
}

/** The figures of a stage. Each array of numbers has an item for each player. */
export interface TallyResult<Id extends string = string> {
  /** A row for each type that a player destroyed, or for every type with `showEmptyRows`. */
  rows: TallyRow<Id>[]
  /** Each player's kills in all. */
  kills: number[]
  /** Each player's points in all, without the bonus. */
  points: number[]
  /** Each player's bonus: 0 for all but, at most, one. */
  bonus: number[]
  /** Kills that no player made. */
  unclaimed: number
}

/** The saved state of a {@link Tally}. */
export interface TallySnapshot<Id extends string = string> {
  /** The format of this snapshot: version 1 has no `penalties`. */
  version: 1 | 2
  /** A row for every type, empty or not. */
  rows: TallyRow<Id>[]
  /** Kills that no player made. */
  unclaimed: number
  /** Each player's kills that cost points. Default: those in the rows whose points are below 0. */
  penalties?: number[]
}

/** Counts what each player destroys during a stage. */
export class Tally<Id extends string = string> {
  readonly #players: number
  /** The row of each type, in row order. */
  readonly #indexes = new Map<Id, number>()
  readonly #prices: number[] = []
  readonly #bonus: number
  readonly #bonusNeeds: 'all-alive' | 'leader-alive'
  readonly #showEmptyRows: boolean
  #rows: TallyRow<Id>[] = []
  #unclaimed = 0
  #penalties: number[] = []

  constructor(options: TallyOptions<Id>) {
    const {
      players = 1,
      types,
      bonus = 1000,
      bonusNeeds = 'all-alive',
      showEmptyRows = false,
    } = checkObject('options', options)
    this.#players = checkInteger('players', players, 1, 10_000)
    readList('types', types, (name, type) => {
      const { id, points } = checkObject(name, type)
      if (this.#indexes.has(id)) fail(`${name}.id`, 'a unique string', id, true)
      this.#indexes.set(checkString(`${name}.id`, id), this.#indexes.size)
      this.#prices.push(checkFinite(`${name}.points`, points))
    })
    this.#bonus = checkAmount('bonus', bonus)
    this.#bonusNeeds = checkChoice('bonusNeeds', bonusNeeds, ['all-alive', 'leader-alive'])
    this.#showEmptyRows = checkBoolean('showEmptyRows', showEmptyRows)
    this.reset()
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Tally'
  }

  /** Notes a kill and returns the points it earned. Player `null` is the world, which earns nothing. */
  record(player: number | null, type: Id, options: RecordOptions = {}): number {
    if (player !== null) checkInteger('player', player, 0, this.#players - 1)
    if (!this.#indexes.has(type)) checkChoice('type', type, [...this.#indexes.keys()])
    const index = this.#indexes.get(type) as number
    const { count = 1, points = this.#prices[index] } = checkObject('options', options)
    const earned = checkCount('count', count) * checkFinite('points', points)
    if (player === null) {
      this.#unclaimed += count
      return 0
    }
    this.#rows[index].kills[player] += count
    this.#rows[index].points[player] += earned
    if (points < 0) this.#penalties[player] += count
    return earned
  }

  /** Forgets every kill. */
  reset(): void {
    this.#rows = [...this.#indexes.keys()].map((type) => ({
      type,
      kills: this.#each(() => 0),
      points: this.#each(() => 0),
    }))
    this.#unclaimed = 0
    this.#penalties = this.#each(() => 0)
  }

  /** The figures so far, as new data. It changes nothing. */
  result(options: ResultOptions = {}): TallyResult<Id> {
    const { alive = this.#each(() => true), gameOver = false } = checkObject('options', options)
    readList('alive', alive, checkBoolean, this.#players)
    checkBoolean('gameOver', gameOver)

    const { rows, unclaimed } = this.snapshot()
    const total = (column: 'kills' | 'points'): number[] =>
      this.#each((player) => rows.reduce((sum, row) => sum + row[column][player], 0))
    const kills = total('kills')
    const merits = kills.map((count, player) => count - this.#penalties[player])
    const most = Math.max(...merits)
    const leader = merits.indexOf(most)
    const pays =
      this.#players > 1 &&
      !gameOver &&
      leader === merits.lastIndexOf(most) &&
      (this.#bonusNeeds === 'all-alive' ? !alive.includes(false) : alive[leader])
    return {
      rows: rows.filter((row) => this.#showEmptyRows || row.kills.some(Boolean)),
      kills,
      points: total('points'),
      bonus: this.#each((player) => (pays && player === leader ? this.#bonus : 0)),
      unclaimed,
    }
  }

  /** The state as plain data, for `restore`. */
  snapshot(): TallySnapshot<Id> {
    return {
      version: 2,
      rows: readRows('rows', this.#rows, this.#players),
      unclaimed: this.#unclaimed,
      penalties: [...this.#penalties],
    }
  }

  /** Continues from a snapshot of a tally with the same players and types. */
  restore(snapshot: TallySnapshot): void {
    checkVersion('snapshot', snapshot, 2)
    const rows = readRows('snapshot.rows', snapshot.rows, this.#players)
    checkLength('snapshot.rows', rows, this.#indexes.size)
    for (const [id, index] of this.#indexes) {
      checkChoice(`snapshot.rows[${index}].type`, rows[index].type, [id])
    }
    const inLosingRows = (player: number): number =>
      rows.reduce((sum, row) => sum + (row.points[player] < 0 ? row.kills[player] : 0), 0)
    const penalties = readList(
      'snapshot.penalties',
      snapshot.penalties ?? this.#each(inLosingRows),
      checkCount,
      this.#players,
    )
    this.#unclaimed = checkCount('snapshot.unclaimed', snapshot.unclaimed)
    this.#penalties = penalties
    this.#rows = rows as TallyRow<Id>[]
  }

  #each<Value>(make: (player: number) => Value): Value[] {
    return Array(this.#players)
      .fill(0)
      .map((_, player) => make(player))
  }
}
