import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { checkReplaySize, describeResult, verifyReplay } from '@retro/rules'

function check(file: string | undefined): void {
  if (!file) throw new Error('Name a recording: pnpm replay FILE')
  // pnpm runs scripts from the workspace's root, and tells us here where the user is.
  const path = resolve(process.env.INIT_CWD ?? '', file)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Error(`There is no file at ${path}.`)
  checkReplaySize(stats.size)

  const recording = verifyReplay(readFileSync(path, 'utf8'))
  console.log(`Verified: ${describeResult(recording)}.`)
}

try {
  check(process.argv[2])
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
