import { checkFunction } from './check.js'

/** Tells the subscribers of an object if something that they can read has changed. */
export interface Watchers {
  subscribe(listener: () => void): () => void
  notify(): void
}

/** `read` gives all that a user can read, as numbers, strings and lists of them. */
export function watch(read: () => unknown[]): Watchers {
  const checks = new Set<() => void>()
  return {
    subscribe(listener) {
      checkFunction('listener', listener)
      let seen = `${read()}`
      const check = (): void => {
        const before = seen
        seen = `${read()}`
        if (seen !== before) listener()
      }
      checks.add(check)
      return () => {
        checks.delete(check)
      }
    },
    notify() {
      for (const check of checks) check()
    },
  }
}
