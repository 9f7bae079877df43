import { fail } from '@retro/core'

const MAX_CHARACTERS = 128

/** Checks a player's id, a submit's id or a board's name. */
export function checkId(name: string, id: string): string {
  const isText = typeof id === 'string'
  // A character takes one or two units, and only a long id needs counting.
  const fits =
    isText &&
    (id.length <= MAX_CHARACTERS || (id.length <= 2 * MAX_CHARACTERS && [...id].length <= MAX_CHARACTERS))
  return fits && id ? id : fail(name, `text of 1 to ${MAX_CHARACTERS} characters`, id, isText)
}

/** Checks an id and escapes it as JSON does. Drivers cut text at a NUL, and UTF-8 has no half surrogates. */
export const toStoredId = (name: string, id: string): string => JSON.stringify(checkId(name, id)).slice(1, -1)

export const fromStoredId = (stored: string): string =>
  stored.includes('\\') ? JSON.parse(`"${stored}"`) : stored
