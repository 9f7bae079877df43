import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url))
/** A page in place of the game, which then need not be built. */
export const BARE_GAME = fileURLToPath(new URL('bare-game', import.meta.url))

export interface ServerProcess {
  /** Ends in a slash. */
  url: string
  /** All that it has printed. */
  output(): string
  /** Resolves to its exit code, or to null if the signal killed it. */
  end(signal?: NodeJS.Signals): Promise<number | null>
}

/** Starts the built server on a free loopback port. It sees no variable but those in `env`. */
export async function spawnServer(args: string[], env: Record<string, string> = {}): Promise<ServerProcess> {
  const child = spawn(process.execPath, [MAIN, 'serve', '--port', '0', ...args], { env })
  const closed = once(child, 'close')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed])
  if (typeof line !== 'string') throw new Error(`the server did not start:\n${output}`)
  return {
    url: JSON.parse(line).url,
    output: () => output,
    async end(signal = 'SIGKILL') {
      child.kill(signal)
      return (await closed)[0]
    },
  }
}
