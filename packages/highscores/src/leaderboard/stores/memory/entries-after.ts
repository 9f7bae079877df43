import { byCodePoints } from '../local/by-code-points.js'

/** The entries whose keys come after this one, in order. */
export const entriesAfter = <Value>(map: Map<string, Value>, after: string): [string, Value][] =>
  [...map].filter(([key]) => byCodePoints(key, after) > 0).sort(([a], [b]) => byCodePoints(a, b))
