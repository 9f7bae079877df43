import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { runServer } from 'verdaccio'

export interface Registry {
  /** Ends in a slash. */
  url: string
  stop(): void
}

/** Starts an empty verdaccio on a free loopback port. It has no uplink, so it passes nothing on. */
export async function startRegistry(folder: string): Promise<Registry> {
  const config = join(folder, 'config.yaml')
  const settings = {
    storage: './storage',
    auth: { htpasswd: { file: './htpasswd' } },
    uplinks: {},
    packages: { '**': { access: '$all', publish: '$all' } },
    web: { enable: false },
    log: { type: 'stdout', format: 'json', level: 'fatal' },
  }
  mkdirSync(folder)
  writeFileSync(config, JSON.stringify(settings))
  const server: Server = await runServer(config)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop() {
      server.close()
      server.closeAllConnections()
    },
  }
}
