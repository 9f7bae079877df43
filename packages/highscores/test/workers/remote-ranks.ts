import { randomUUID } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { decode, encode } from './wire.js'

/** The store of one Durable Object, whose own methods are `object`'s. Calls keep their order. */
export function remoteRanks(worker, name = randomUUID()) {
  const waiting = []
  let last = Promise.resolve()

  async function send() {
    if (waiting.length === 0) return
    await setImmediate()
    const calls = waiting.splice(0)
    const body = encode(calls.map(({ call }) => call))
    const reply = await worker.dispatchFetch(`http://127.0.0.1/${name}`, { method: 'POST', body })
    for (const [index, { value, error }] of decode(await reply.text()).entries()) {
      if (error) calls[index].reject(new Error(error))
      else calls[index].resolve(value)
    }
  }

  const ask = (call) =>
    new Promise((resolve, reject) => {
      waiting.push({ call, resolve, reject })
      last = last.then(send)
    })
  const proxyOf = (fields) =>
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...values) =>
            ask({ ...fields, method, values }),
      },
    )

  return {
    open: (settings) => (today) => proxyOf({ part: 'board', settings, today }),
    mover: proxyOf({ part: 'mover' }),
    object: proxyOf({ part: 'object' }),
  }
}
