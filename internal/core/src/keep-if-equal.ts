/**
 * The array that a getter handed out last, if it holds the same plain data as a fresh one. React can then tell by
 * `===` that nothing has changed, and a user who alters the array does not alter the next one.
 */
export function keepIfEqual<Item>(last: Item[], fresh: Item[]): Item[] {
  return JSON.stringify(last) === JSON.stringify(fresh) ? last : fresh
}
