/** Freezes a value and all that it holds. It must not hold itself. */
export function deepFreeze<Value>(value: Value): Value {
  if (value && typeof value === 'object') Object.values(value).forEach(deepFreeze)
  return Object.freeze(value)
}
