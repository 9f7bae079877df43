/** Parses JSON into a value that nothing can alter. */
export function parseFrozen<Value>(json: string): Value {
  return JSON.parse(json, (_, value) => Object.freeze(value))
}
