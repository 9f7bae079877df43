import { readFileSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { Playback } from '../src/sim/replay/playback.js'
import { checkReplaySize, parseRecording } from '../src/sim/replay/recording.js'
import { describeResult, verify } from '../src/sim/replay/verify.js'

function check(file: string | undefined): void {
  if (!file) throw new Error('Name a recording: pnpm replay FILE')
  // pnpm runs scripts from the workspace's root, and tells us here where the user is.
  const path = resolve(process.env.INIT_CWD ?? '', file)
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Error(`There is no file at ${path}.`)
  checkReplaySize(stats.size)

  const result = verify(new Playback(parseRecording(new TextDecoder().decode(readFileSync(path)))))
  if (result.problem) throw new Error(result.problem)
  console.log(`Verified: ${describeResult(result)}.`)
}

try {
  check(process.argv[2])
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
