import { Redis } from 'ioredis'
import { createClient } from 'redis'

const host = '127.0.0.1'
// Both clients report every failed reconnection as an event.
const ignore = () => {}

export const clients = {
  async redis(port, options = {}) {
    const client = await createClient({ socket: { host, port }, ...options })
      .on('error', ignore)
      .connect()
    return { client, send: (...args) => client.sendCommand(args), close: () => client.destroy() }
  },
  async ioredis(port, options = {}) {
    const client = new Redis({ host, port, lazyConnect: true, ...options }).on('error', ignore)
    await client.connect()
    return { client, send: (...args) => client.call(...args), close: () => client.disconnect() }
  },
}
