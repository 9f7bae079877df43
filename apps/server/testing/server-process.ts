import { fileURLToPath } from 'node:url'
import { type ServerProcess, spawnServing } from '../../../packages/server/testing/program.js'

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url))
/** A page in place of the game, which then need not be built. */
export const BARE_GAME = fileURLToPath(new URL('bare-game', import.meta.url))

/** Starts the built server on a free loopback port. It sees no variable but those in `env`. */
export function spawnServer(args: string[], env: Record<string, string> = {}): Promise<ServerProcess> {
  return spawnServing([MAIN, 'serve', '--port', '0', ...args], env)
}
