import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpack } from '@publint/pack'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import type { Library } from '../libraries.js'
import { run } from '../run.js'

const REQUIRED_FILES = ['package.json', 'README.md', 'LICENSE']
const BUILT_FILE = /^dist\/[\w-]+\.(js|cjs|d\.ts|d\.cts)$/

function fileProblems(files: string[]): string[] {
  const missing = REQUIRED_FILES.filter((file) => !files.includes(file))
  const stray = files.filter((file) => !REQUIRED_FILES.includes(file) && !BUILT_FILE.test(file))
  return [
    ...missing.map((file) => `the tarball lacks ${file}`),
    ...stray.map((file) => `the tarball holds a stray file, ${file}`),
  ]
}

async function typeProblems(tarball: string): Promise<string[]> {
  try {
    await run('tooling/node_modules/.bin/attw', [tarball, '--format', 'ascii', '--no-definitely-typed'])
    return []
  } catch (error) {
    return [`attw: ${(error as Error).message}`]
  }
}

/** Packs a library into the folder `scratch`, and says what is wrong with what users would get. */
export async function tarballProblems(library: Library, scratch: string): Promise<string[]> {
  const tarball = join(scratch, library.tarball)
  await run('pnpm', ['pack', '--out', tarball], { cwd: library.folder })
  const { files, rootDir } = await unpack(new Uint8Array(readFileSync(tarball)))
  const { messages, pkg } = await publint({ pkgDir: rootDir, pack: { files }, level: 'warning' })
  return [
    ...fileProblems(files.map(({ name }) => name.slice(`${rootDir}/`.length))),
    ...(pkg.sideEffects === false ? [] : ['package.json must say "sideEffects": false']),
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`),
    ...(await typeProblems(tarball)),
  ]
}
