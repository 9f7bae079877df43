import { type Field, type Input, valueAt } from '../inputs/field.js'

/** From mashing to holding, as each reaches other parts of a game. */
const STEPS_BETWEEN_CHANGES = [8, 30, 2]

/** The same inputs for the same `run`. */
export function* randomInputs(fields: Field[], run: number, steps: number): Generator<Input> {
  // Park and Miller's generator.
  let state = 1 + run * 7919
  const random = (): number => {
    state = (state * 48_271) % 2_147_483_647
    return state / 2_147_483_647
  }
  const chanceOfChange = 1 / STEPS_BETWEEN_CHANGES[run % STEPS_BETWEEN_CHANGES.length]
  const input: Input = {}
  for (let step = 0; step < steps; step++) {
    for (const field of fields) {
      if (random() < chanceOfChange) input[field.name] = valueAt(field, Math.floor(random() * field.size))
    }
    yield input
  }
}
