import {
  type BoardPart,
  emptyPart,
  MOVE_TIMEOUT,
  type MovedRow,
  type Mover,
  PART_CHARACTERS,
  PART_MARKS,
  PART_PLAYERS,
} from '../mover.js'
import { byCodePoints } from './by-code-points.js'
import { type Boards, type BoardTables, newState, type Transact } from './tables.js'

/** No board's stored name has a bare quotation mark. */
const stagedName = (name: string): string => `"${name}"`

/** A list in order of player, with its next item at hand. */
class Source<Item extends { player: string }> {
  readonly #items: Iterator<Item>
  readonly #onTake: (item: Item) => void
  #next: Item | undefined

  constructor(items: Iterable<Item>, onTake: (item: Item) => void) {
    this.#items = items[Symbol.iterator]()
    this.#onTake = onTake
    this.#next = this.#items.next().value
  }

  get player(): string | undefined {
    return this.#next?.player
  }

  take(player: string): void {
    for (; this.#next?.player === player; this.#next = this.#items.next().value) this.#onTake(this.#next)
  }
}

/** Merges the periods and the receipts by player. Gives the last player read, or nothing if none is left. */
function readPlayers(tables: BoardTables, after: string, part: BoardPart): string | undefined {
  let characters = 0
  const add = <Item>(list: Item[], item: Item): void => {
    list.push(item)
    characters += JSON.stringify(item).length
  }
  const sources = [
    ...[...tables.rankings()].map(
      ([period, ranking]) =>
        new Source(ranking.rowsAfter(after), (row) =>
          add(part.rows, { period, ...row, data: ranking.dataOf(row.player) }),
        ),
    ),
    new Source(tables.receiptsAfter(after), (receipt) => add(part.receipts, receipt)),
  ]
  for (let count = 1; ; count++) {
    const [player] = sources.flatMap((source) => source.player ?? []).sort(byCodePoints)
    if (player === undefined) return undefined
    for (const source of sources) source.take(player)
    if (count === PART_PLAYERS || characters > PART_CHARACTERS) return player
  }
}

/** A cursor is `p` and the last player read or, once they have all been, `m` and the last mark's digest. */
function read(tables: BoardTables | undefined, cursor = 'p'): Awaited<ReturnType<Mover['read']>> {
  const { restored: _, ...state } = tables?.state ?? newState()
  const part = emptyPart(state, tables?.lastSequence() ?? 0)
  if (!tables) return { part, cursor: undefined }
  const [isAtPlayers, after] = [cursor[0] === 'p', cursor.slice(1)]
  const last = isAtPlayers ? readPlayers(tables, after, part) : undefined
  if (last !== undefined) return { part, cursor: `p${last}` }
  part.marks = tables.marksAfter(isAtPlayers ? '' : after, PART_MARKS)
  return {
    part,
    cursor: part.marks.length === PART_MARKS ? `m${part.marks[PART_MARKS - 1].digest}` : undefined,
  }
}

function write(tables: BoardTables, { sequence, rows, receipts, marks }: BoardPart): void {
  tables.raiseSequence(sequence)
  const periods = new Map<string, Map<string, MovedRow>>()
  for (const row of rows) periods.set(row.period, (periods.get(row.period) ?? new Map()).set(row.player, row))
  for (const [period, byPlayer] of periods) {
    const ranking = tables.ranking(period) ?? tables.addRanking(period)
    ranking.put(
      [...byPlayer.values()].map(({ period: _, data, ...row }) => ({
        old: ranking.find(row.player),
        row,
        data,
      })),
    )
  }
  for (const { player, span, ...receipt } of receipts) tables.addReceipt(player, span, receipt)
  for (const { digest, span, text } of marks) tables.setMark(digest, span, text)
}

export function localMover(transact: Transact): Mover {
  const change = <Result>(work: (boards: Boards) => Result): Promise<Result> =>
    transact('write', work, MOVE_TIMEOUT)
  return {
    read: (name, cursor) => transact('read', (boards) => read(boards.find(name), cursor), MOVE_TIMEOUT),
    stage: (name, { from, to }, part) =>
      change((boards) => {
        const staged = boards.find(stagedName(name))
        if (staged?.state.restored === to) return true
        if (from === undefined) staged?.drop()
        else if (staged?.state.restored !== from) return false
        const tables = boards.find(stagedName(name)) ?? boards.add(stagedName(name))
        write(tables, part)
        tables.setState({ ...part.state, restored: to })
        return true
      }),
    stagedRules: (name) => transact('read', (boards) => boards.find(stagedName(name))?.state, MOVE_TIMEOUT),
    swap: (names, restored) =>
      change((boards) => {
        const isRestored = (name: string): boolean => boards.find(name)?.state.restored === restored
        const left = names.filter((name) => isRestored(stagedName(name)) || !isRestored(name))
        const missing = left.find((name) => !isRestored(stagedName(name)))
        for (const name of missing === undefined ? left : []) {
          boards.find(name)?.drop()
          boards.rename(stagedName(name), name)
        }
        return missing
      }),
    unstage: (name) => change((boards) => boards.find(stagedName(name))?.drop()),
  }
}
