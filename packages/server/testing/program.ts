import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'

type Env = Record<string, string>

export interface ServerProcess {
  /** Ends in a slash. */
  url: string
  /** All that it has printed. */
  output(): string
  /** Resolves to its exit code, or to null if the signal killed it. */
  end(signal?: NodeJS.Signals): Promise<number | null>
}

/** Has Node run a `serve` command. It sees no variable but those in `env`. If `hasChildren`, signals reach them too. */
export async function spawnServing(args: string[], env: Env, hasChildren = false): Promise<ServerProcess> {
  const child = spawn(process.execPath, args, { env, detached: hasChildren })
  const closed = once(child, 'close')
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), closed])
  if (typeof line !== 'string') throw new Error(`the server did not start:\n${output}`)
  return {
    url: JSON.parse(line).url,
    output: () => output,
    async end(signal = 'SIGKILL') {
      const isRunning = child.exitCode === null && child.signalCode === null
      if (isRunning) process.kill((hasChildren ? -1 : 1) * Number(child.pid), signal)
      return (await closed)[0]
    },
  }
}

/** Has Node run any other command. */
export function runToEnd(args: string[], env: Env): Promise<{ code: unknown; output: string }> {
  return new Promise((resolve) =>
    execFile(process.execPath, args, { env }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, output: stdout + stderr }),
    ),
  )
}
