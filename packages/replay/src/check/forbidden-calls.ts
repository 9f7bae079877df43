const INEXACT_MATHS = [
  ...['sin', 'cos', 'tan', 'atan2', 'hypot', 'exp', 'log', 'pow', 'asin', 'acos', 'atan', 'cbrt'],
  ...['sinh', 'cosh', 'tanh', 'asinh', 'acosh', 'atanh', 'expm1', 'log1p', 'log2', 'log10'],
]

const CHANCE = 'take random numbers from the seed'
const CLOCK = 'count steps instead'
const MATHS = "it differs between engines, so use this package's sin, cos, tan, atan2, hypot, exp, log or pow"

/** A global object, a method of it, and what to do instead. An engine may lack some. */
const forbidden = (): [owner: string, method: string, advice: string][] => [
  ['Math', 'random', CHANCE],
  ['crypto', 'getRandomValues', CHANCE],
  ['crypto', 'randomUUID', CHANCE],
  ['Date', 'now', CLOCK],
  ['performance', 'now', CLOCK],
  ['process', 'hrtime', CLOCK],
  ['process', 'uptime', CLOCK],
  ...INEXACT_MATHS.map((name): [string, string, string] => ['Math', name, MATHS]),
]

type Method = (...args: unknown[]) => unknown

/** Wraps a method, and returns the function that leaves its owner as it was. */
function intercept(owner: object, name: string, handler: ProxyHandler<Method>): () => void {
  const own = Object.getOwnPropertyDescriptor(owner, name)
  const value = new Proxy(Reflect.get(owner, name), handler)
  Reflect.defineProperty(owner, name, { value, configurable: true, writable: true })
  return () => (own ? Reflect.defineProperty(owner, name, own) : Reflect.deleteProperty(owner, name))
}

/** Does the work, and tells `onCall` of each call that no replay could repeat. The call goes on, as a game may catch. */
export function watchingCalls(onCall: (problem: string) => void, work: () => void): void {
  const noting = (problem: string): ProxyHandler<Method> => ({
    apply(method, self, args) {
      onCall(problem)
      return Reflect.apply(method, self, args)
    },
  })
  const undo = forbidden().flatMap(([ownerName, method, advice]) => {
    const owner = Reflect.get(globalThis, ownerName)
    const problem = `called ${ownerName}.${method}: ${advice}`
    return typeof owner?.[method] === 'function' ? [intercept(owner, method, noting(problem))] : []
  })
  undo.push(
    intercept(globalThis, 'Date', {
      ...noting(`called Date: ${CLOCK}`),
      construct(date, args, newTarget) {
        if (args.length === 0) onCall(`called new Date: ${CLOCK}`)
        return Reflect.construct(date, args, newTarget)
      },
    }),
  )
  try {
    work()
  } finally {
    for (const each of undo) each()
  }
}
