// A track lists one field's changes. Each is the steps since the change before it, where the first counts from step -1,
// and then the move to the new level, unless the field has only two. Levels wrap round, as an angle does, and
// the moves 1, 2, 3, 4 and so on stand for +1, -1, +2, -2.
import { type Field, restingLevel } from './field.js'
import { GammaReader, GammaWriter } from './gamma.js'

export class TrackWriter {
  readonly #gamma = new GammaWriter()
  readonly #size: number
  #level: number
  #lastChange = -1

  constructor(field: Field) {
    this.#size = field.size
    this.#level = restingLevel(field)
  }

  get text(): string {
    return this.#gamma.text
  }

  add(step: number, level: number): void {
    if (level === this.#level) return
    const up = level > this.#level ? level - this.#level : level - this.#level + this.#size
    const down = this.#size - up
    this.#gamma.write(step - this.#lastChange)
    if (this.#size > 2) this.#gamma.write(up <= down ? 2 * up - 1 : 2 * down)
    this.#level = level
    this.#lastChange = step
  }
}

export class TrackReader {
  private constructor(
    readonly field: Field,
    private readonly gamma: GammaReader,
    public level: number,
    /** The step of the next change: `Infinity` if there is none, and NaN if the text is damaged. */
    public nextChange: number,
  ) {}

  static open(field: Field, text: string): TrackReader {
    const reader = new TrackReader(field, new GammaReader(text), restingLevel(field), -1)
    reader.#readWait()
    return reader
  }

  copy(): TrackReader {
    const { field, gamma, level, nextChange } = this
    return new TrackReader(field, new GammaReader(gamma.text, gamma.place), level, nextChange)
  }

  /** Makes the next change. */
  advance(): void {
    const { size } = this.field
    const move = size > 2 ? this.gamma.read() : 1
    const up = move % 2 === 1 ? (move + 1) / 2 : size - move / 2
    const down = size - up
    this.level += this.level >= down ? -down : up
    if (move < size) this.#readWait()
    else this.nextChange = Number.NaN
  }

  #readWait(): void {
    this.nextChange = this.gamma.isAtEnd ? Infinity : this.nextChange + this.gamma.read()
  }
}
