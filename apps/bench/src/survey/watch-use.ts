/** The same exports, and the names that get read from them, so that the survey can tell what it has missed. */
export function watchUse<Exports extends object>(exports: Exports): { watched: Exports; used: Set<string> } {
  const used = new Set<string>()
  const watched = {} as Exports
  for (const [name, value] of Object.entries(exports)) {
    Object.defineProperty(watched, name, {
      enumerable: true,
      configurable: true,
      get() {
        used.add(name)
        // A plain property from now on, so that watching adds nothing to the time.
        Object.defineProperty(watched, name, { value })
        return value
      },
    })
  }
  return { watched, used }
}
