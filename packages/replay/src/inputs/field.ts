import { checkObject, fail } from '@retro/core'

export type Value = boolean | number
export type Input = Record<string, Value>

/** One field of an input. A track holds its values as levels, from 0 to `size - 1`. */
export interface Field {
  name: string
  isButton: boolean
  min: number
  size: number
}

function readField(name: string, shape: unknown): Field {
  if (name === '__proto__') fail('a field of input', 'named otherwise', name, true)
  if (shape === 'button') return { name, isButton: true, min: 0, size: 2 }
  const [min, max, ...more] = Array.isArray(shape) ? shape : []
  const size = max - min + 1
  if ([min, max, size].every(Number.isSafeInteger) && size > 0 && more.length === 0) {
    return { name, isButton: false, min, size }
  }
  return fail(`input.${name}`, `'button', or whole numbers [min, max]`, shape, Array.isArray(shape))
}

export function fieldsOf(shape: object): Field[] {
  return Object.entries(checkObject('input', shape)).map(([name, each]) => readField(name, each))
}

/** The nearest value that the field has. One that is missing counts as false, or 0. */
export function tidyValue({ name, isButton, min, size }: Field, given: unknown): Value {
  const value = given ?? 0
  if (isButton && typeof value === 'boolean') return value
  if (typeof value !== 'number' || Number.isNaN(value)) {
    fail(`input.${name}`, isButton ? 'true or false' : 'a number', value, typeof value === 'number')
  }
  // Adding 0 turns -0 into 0.
  return isButton ? value !== 0 : Math.max(min, Math.min(Math.round(value), min + (size - 1))) + 0
}

export const levelOf = ({ min }: Field, value: Value): number => Number(value) - min

export const valueAt = ({ isButton, min }: Field, level: number): Value =>
  isButton ? level === 1 : min + level

/** Where every track starts. */
export const restingLevel = (field: Field): number => levelOf(field, tidyValue(field, undefined))
