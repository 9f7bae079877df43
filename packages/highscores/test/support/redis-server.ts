import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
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

export async function freePort() {
  const server = createServer().listen(0, host)
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

/**
 * Starts the `redis-server` on PATH, on a free loopback port, with its log of writes in a scratch folder.
 * `settings` are more of its arguments, and `start` takes others for a restart.
 */
export async function startRedis(...settings) {
  const port = await freePort()
  const dir = await mkdtemp(join(tmpdir(), 'highscores-redis-'))
  let child = null

  async function start(...settings) {
    child = spawn('redis-server', [
      '--bind',
      host,
      '--port',
      `${port}`,
      '--dir',
      dir,
      '--appendonly',
      'yes',
      '--save',
      '',
      ...settings,
    ])
    let log = ''
    await new Promise((resolve, reject) => {
      child.on('error', reject).on('exit', () => reject(new Error(`redis-server ended:\n${log}`)))
      child.stdout.on('data', (text) => {
        log += text
        if (log.includes('Ready to accept connections')) resolve()
      })
    })
  }
  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'exit')
  }
  await start(...settings)
  return { port, start, kill, dispose: () => kill().then(() => rm(dir, { recursive: true })) }
}
