import { countWhile } from '../local/count-while.js'
import { type Block, type Blocks, bySpot, type Spot, START } from './blocks.js'
import type { Sql } from './sql.js'

/** A rank reads about a third as many rows. */
const SMALLEST_MAX_SIZE = 64

type Packed = [key: number, sequence: number | string, size: number]

const unpack = ([key, sequence, size]: Packed): Block => ({ key, sequence, size })

/** A period is new, or its tables were copied from a file. */
function unpackedBlocks(sql: Sql, period: number): Block[] {
  const blocks = sql.all<Block>(
    'SELECT key, sequence, size FROM retro_blocks WHERE period = ? ORDER BY key, sequence',
    period,
  )
  return blocks.length > 0 ? blocks : [{ ...START, size: 0 }]
}

const sumOf = (blocks: Block[]): number => blocks.reduce((sum, { size }) => sum + size, 0)

/** All of a period's blocks in one cell, for a host that charges for each row read or written. */
export class PackedBlocks implements Blocks {
  readonly #sql: Sql
  readonly #period: number
  readonly #blocks: Block[]
  #stored: string | null

  constructor(sql: Sql, period: number) {
    this.#sql = sql
    this.#period = period
    this.#stored = sql.one<{ blocks: string | null }>(
      'SELECT blocks FROM retro_periods WHERE id = ?',
      period,
    ).blocks
    this.#blocks = this.#stored ? JSON.parse(this.#stored).map(unpack) : unpackedBlocks(sql, period)
  }

  /** It grows with the list, which so stays far below the 2 MB that a cell can hold. */
  maxSize(): number {
    return Math.max(SMALLEST_MAX_SIZE, this.#blocks.length >> 2)
  }

  total(): number {
    return sumOf(this.#blocks)
  }

  holding(spot: Spot): Block {
    return this.#blocks[this.#indexOf(spot)]
  }

  rowsAhead(block: Spot): number {
    return sumOf(this.#blocks.slice(0, this.#indexOf(block)))
  }

  atOffset(offset: number): (Spot & { ahead: number }) | undefined {
    let ahead = 0
    for (const block of this.#blocks) {
      if (ahead + block.size > offset) return { ...block, ahead }
      ahead += block.size
    }
    return undefined
  }

  save({ key, sequence }: Spot, size: number): void {
    const block = { key, sequence, size }
    const index = this.#indexOf(block)
    if (bySpot(this.#blocks[index], block) === 0) this.#blocks[index] = block
    else this.#blocks.splice(index + 1, 0, block)
  }

  delete(block: Spot): void {
    this.#blocks.splice(this.#indexOf(block), 1)
  }

  finish(): void {
    const text = JSON.stringify(this.#blocks.map(({ key, sequence, size }): Packed => [key, sequence, size]))
    if (text !== this.#stored)
      this.#sql.run('UPDATE retro_periods SET blocks = ? WHERE id = ?', text, this.#period)
    this.#stored = text
  }

  #indexOf(spot: Spot): number {
    return countWhile(this.#blocks, (block) => bySpot(block, spot) <= 0) - 1
  }
}
