import { dirname } from 'node:path'
import { run } from './run.js'

/** Fetched on first use, since these are too big for every clone to install. */
function runtime(name: string, ...flags: string[]): (file: string) => Promise<string> {
  // pnpm points NODE_PATH into the checkout, where a program would find what its install left out.
  const env = { NODE_PATH: '', DENO_NO_UPDATE_CHECK: '1' }
  return (file) => run('npx', ['--yes', name, ...flags, file], { cwd: dirname(file), env })
}

/** The runtimes beside Node. Each runs a file and returns what it printed. */
export const RUNTIMES = {
  Bun: runtime('bun@1.5.0', '--no-install'),
  Deno: runtime('deno@2.9.6', 'run', '--allow-read', '--allow-write', '--allow-env', '--no-lock'),
}
