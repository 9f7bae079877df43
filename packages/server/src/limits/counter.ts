/** A count for each key, which goes back to nothing a fixed time after it began. */
export interface Counter {
  get(key: string): Promise<Count>
  add(key: string, amount: number): Promise<unknown>
}

export interface Count {
  count: number
  msLeft: number
}

/** It sets no timer, which would keep a Durable Object awake. */
export function memoryCounter(seconds: number): Counter {
  /** In the order in which they end. */
  const counts = new Map<string, { count: number; endsAt: number }>()
  function current(key: string): { count: number; endsAt: number } {
    const now = Date.now()
    for (const [oldest, { endsAt }] of counts) {
      if (endsAt > now) break
      counts.delete(oldest)
    }
    return counts.get(key) ?? { count: 0, endsAt: now + seconds * 1000 }
  }
  return {
    async get(key) {
      const { count, endsAt } = current(key)
      return { count, msLeft: endsAt - Date.now() }
    },
    async add(key, amount) {
      const { count, endsAt } = current(key)
      counts.set(key, { count: count + amount, endsAt })
    },
  }
}
