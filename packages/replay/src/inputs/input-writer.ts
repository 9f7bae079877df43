import { checkObject } from '@retro/core'
import { type Field, type Input, levelOf, tidyValue } from './field.js'
import { TrackWriter } from './track.js'

/** Turns each step's input into a track for each field. */
export class InputWriter {
  steps = 0
  readonly #fields: Field[]
  readonly #tracks: TrackWriter[]

  constructor(fields: Field[]) {
    this.#fields = fields
    this.#tracks = fields.map((field) => new TrackWriter(field))
  }

  /** A new input with every field, as the tracks will give it back. */
  tidy(given: Record<string, unknown>): Input {
    checkObject('input', given)
    const input: Input = {}
    for (const field of this.#fields) input[field.name] = tidyValue(field, given[field.name])
    return input
  }

  add(tidy: Input): void {
    this.#fields.forEach((field, index) => {
      this.#tracks[index].add(this.steps, levelOf(field, tidy[field.name]))
    })
    this.steps++
  }

  tracks(): Record<string, string> {
    return Object.fromEntries(this.#fields.map(({ name }, index) => [name, this.#tracks[index].text]))
  }
}
