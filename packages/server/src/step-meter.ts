const KEY = Symbol.for('@retro/server steps')

/** Counts the steps that `replayed` plays, however it is wrapped and whichever copy of this package it came from. */
export function stepMeter(): { steps: number } {
  const global = globalThis as { [KEY]?: { steps: number } }
  global[KEY] ??= { steps: 0 }
  return global[KEY]
}
