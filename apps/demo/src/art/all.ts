import { Picture } from './picture.js'

function picturesIn(value: unknown): Picture[] {
  if (value instanceof Picture) return [value]
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(picturesIn) : []
}

/** Every picture that a file of this folder exports, however deep in a table. */
export const ALL_PICTURES = new Set(picturesIn(import.meta.glob('./**/*.ts', { eager: true })))
