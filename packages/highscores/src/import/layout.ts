import { show } from '@retro/core'

/** As `plainKey` gives them, the likeliest first. */
const NAME_KEYS = [
  'name',
  'initials',
  'playername',
  'username',
  'nickname',
  'player',
  'user',
  'displayname',
  'screenname',
  'fullname',
  'gamertag',
  'nick',
  'handle',
  'alias',
]
const SCORE_KEYS = ['score', 'highscore', 'hiscore', 'points']

/** Where each field is among a row's values, or -1. */
export interface Layout {
  name: number
  score: number
  date: number
  wave: number
  id: number
  isDefault: number
  /** For each value, the key under which it goes into `data`, if it does. */
  dataKeys: (string | undefined)[]
}

/** A key in lower case and without separators. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '')

export const isNameKey = (key: string): boolean => NAME_KEYS.includes(plainKey(key))
export const isScoreKey = (key: string): boolean => SCORE_KEYS.includes(plainKey(key))

/** Works out what an object's keys, or a sheet's headings, stand for. */
export function layoutOf(keys: string[]): Layout {
  const places = new Map<string, number>()
  for (const [place, key] of keys.entries()) {
    const twin = places.get(plainKey(key))
    if (twin !== undefined)
      throw new RangeError(`${show(keys[twin])} and ${show(key)} are the same field twice`)
    places.set(plainKey(key), place)
  }
  const find = (...choices: string[]): number =>
    places.get(choices.find((key) => places.has(key)) ?? choices[0]) ?? -1

  const [name, score, isDefault] = [find(...NAME_KEYS), find(...SCORE_KEYS), find('isdefault')]
  if (score < 0) throw new RangeError(`there is no "score" among the fields ${show(keys.join(', '))}`)
  // Only this library's own ids are kept. Another game's 1, 2, 3 would make two files' rows look the same.
  const id = isDefault < 0 ? -1 : find('id')
  const known = [name, score, id, isDefault, find('rank')]
  const dataKeys = keys.map((key, place) => (known.includes(place) ? undefined : key))
  return { name, score, date: find('date'), wave: find('wave'), id, isDefault, dataKeys }
}
