import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join } from 'node:path'
import { run } from '../run.js'
import { ROOT } from './pages.js'
import { readDoc } from './read-doc.js'

const INDEXED_DB = createRequire(import.meta.url).resolve('fake-indexeddb/auto')

/** Makes a project of the files that the leaderboard's guide says to save. */
export function writeGuide(folder: string): void {
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  for (const { file, code } of readDoc(join(ROOT, 'packages/server/README.md')).blocks)
    if (file) writeFileSync(join(folder, basename(file)), code)
}

/** Runs its game as a new player of the server at `url`, and gives what that prints. */
export function playGuideGame(
  folder: string,
  url: string,
  edit = (code: string): string => code,
): Promise<string> {
  const code = readFileSync(join(folder, 'game.js'), 'utf8').replace('http://127.0.0.1:8787/', url)
  const args = ['--require', INDEXED_DB, '--input-type=module', '--eval', `${edit(code)}online.close()`]
  return run(process.execPath, args, { cwd: folder, env: {}, extendEnv: false })
}
