/** A store whose calls fail, hang, wait or lose their answer as a test says, and that can fill up. */
export function unreliableStore(onChange) {
  const store = { records: new Map(), capacity: Infinity, unreadable: new Set(), held: [] }
  const methods = {
    list: () => [...store.records].map(([key, text]) => [key, store.unreadable.has(key) ? '' : text]),
    put(key, text) {
      if (!store.records.has(key) && store.records.size >= store.capacity) throw new Error('full')
      store.records.set(key, text)
    },
    remove: (key) => store.records.delete(key),
  }
  const hold = () => new Promise((release) => store.held.push(release))
  const refuse = () => Promise.reject(new Error('broken'))
  const faults = {
    none: async (call) => call(),
    fails: refuse,
    hangs: () => new Promise(() => {}),
    landsLate: (call) => hold().then(call),
    landsLateUnconfirmed: (call) =>
      refuse(
        hold()
          .then(call, refuse)
          .catch(() => {}),
      ),
    answersLate: async (call) => {
      const answer = call()
      await hold()
      return answer
    },
    losesAnswer: async (call) => refuse(call()),
  }
  /** One writer's view of the store. `modes` names the fault that each method has now. */
  store.connect = (modes) => {
    let reading = []
    const through =
      (method) =>
      (...args) =>
        faults[modes[method] ?? 'none'](() => {
          const answer = methods[method](...args)
          if (method === 'list') reading = [...store.records.values()]
          else onChange(reading)
          return answer
        })
    return { list: through('list'), put: through('put'), remove: through('remove') }
  }
  return store
}

export const FAULTS = ['fails', 'hangs', 'landsLate', 'landsLateUnconfirmed', 'answersLate', 'losesAnswer']
