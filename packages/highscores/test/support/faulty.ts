import { HighScores, memory } from '../../src/index.js'

export const rows = (table) => table.entries.map(({ name, score }) => `${name} ${score}`)
/** How many scores and names a store holds. */
export const count = (storage) =>
  [...storage.list()].filter(([, text]) => !text.includes('"kind":"removal"')).length
export const reopened = async (storage, options = {}) => rows(await HighScores.open({ ...options, storage }))

/** A store that tells no table of changes, so that a test decides when each one reads. */
export const unwatched = () => ({ ...memory(), watch: undefined })

export const fail = () => {
  throw new Error('broken')
}
export const hang = () => new Promise(() => {})

/** Opens a table whose calls to `store` go through `faults.METHOD(call)` while a test sets one. */
export async function openFaulty(store, options = {}, faults = {}) {
  const through =
    (method) =>
    (...args) => {
      const call = () => store[method](...args)
      return faults[method] ? faults[method](call) : call()
    }
  const problems = []
  const table = await HighScores.open({
    storage: { list: through('list'), put: through('put'), remove: through('remove') },
    onProblem: (problem) => problems.push(problem),
    ...options,
  })
  return { table, faults, problems }
}

/** Holds back the next call of `method`. Resolves, once it is made, to the function that lets it through. */
export function holdNext(faults, method) {
  return new Promise((onHeld) => {
    faults[method] = (call) => {
      faults[method] = undefined
      return new Promise((resolve) => onHeld(() => resolve(call())))
    }
  })
}
