// A Durable Object that makes the calls it is sent of its store, so that tests in Node can use that store.
import { durableRanks } from '../../src/durable-object.js'
import { decode, encode } from './wire.js'

export class Ranks {
  constructor({ storage }) {
    this.storage = storage
    this.store = durableRanks(storage)
  }

  partOf({ part, settings, today }) {
    if (part === 'board') return this.store.open(settings)(today)
    return part === 'mover' ? this.store.mover : this
  }

  sql(query) {
    return this.storage.sql.exec(query).toArray()
  }

  rows() {
    return { read: this.store.rowsRead, written: this.store.rowsWritten }
  }

  async fetch(request) {
    const answer = async (call) => this.partOf(call)[call.method](...call.values)
    const results = await Promise.allSettled(decode(await request.text()).map(answer))
    return new Response(encode(results.map(({ value, reason }) => ({ value, error: reason?.message }))))
  }
}

export default {
  fetch: (request, { RANKS }) => RANKS.getByName(new URL(request.url).pathname).fetch(request),
}
