import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const host = '127.0.0.1'

export interface RedisServer {
  port: number
  start(...settings: string[]): Promise<void>
  kill(): Promise<void>
  dispose(): Promise<void>
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, host)
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

/**
 * Starts the `redis-server` on PATH, on a free loopback port, with its log of writes in a scratch folder.
 * `settings` are more of its arguments, and `start` takes others for a restart.
 */
export async function startRedis(...settings: string[]): Promise<RedisServer> {
  const port = await freePort()
  const dir = await mkdtemp(join(tmpdir(), 'highscores-redis-'))
  let child: ChildProcessWithoutNullStreams

  async function start(...settings: string[]): Promise<void> {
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
    await new Promise<void>((resolve, reject) => {
      child.on('error', reject).on('exit', () => reject(new Error(`redis-server ended:\n${log}`)))
      child.stdout.on('data', (text) => {
        log += text
        if (log.includes('Ready to accept connections')) resolve()
      })
    })
  }
  async function kill(): Promise<void> {
    // A fork that is rewriting the log outlives the server. It shares its output, so 'close' waits for both.
    if (child.kill('SIGKILL')) await once(child, 'close')
  }
  await start(...settings)
  return { port, start, kill, dispose: () => kill().then(() => rm(dir, { recursive: true })) }
}
