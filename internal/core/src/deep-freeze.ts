/** Freezes a value and all that it holds. It must not hold itself. */
export function deepFreeze<Value>(value: Value): Value {
  if (!value || typeof value !== 'object') return value
  for (const held of Object.values(value)) deepFreeze(held)
  return Object.freeze(value)
}
