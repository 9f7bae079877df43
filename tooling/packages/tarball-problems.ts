import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unpack } from '@publint/pack'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import type { Library } from '../libraries.js'
import { run } from '../run.js'
import { importProblems } from './import-problems.js'
import { packedLinkProblems } from './packed-link-problems.js'

const REQUIRED_FILES = ['package.json', 'README.md', 'LICENSE']
const CODE_FILE = /^(bin\.js|dist\/[\w-]+\.(js|cjs|d\.ts|d\.cts|min\.m?js))$/
const DOC_FILE = /^docs\/[\w/-]+\.(md|svg)$/

function fileProblems(files: string[]): string[] {
  const missing = REQUIRED_FILES.filter((file) => !files.includes(file))
  const stray = files.filter(
    (file) => !REQUIRED_FILES.includes(file) && !CODE_FILE.test(file) && !DOC_FILE.test(file),
  )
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

/** Packs a built library into the folder `scratch`, and says what is wrong with what users would get. */
export async function tarballProblems(library: Library, scratch: string): Promise<string[]> {
  const tarball = join(scratch, library.tarball)
  // `prepack` would empty dist while other checks read it. The release rehearsal runs that script, in its copy.
  await run('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarball], { cwd: library.folder })
  const { files, rootDir } = await unpack(new Uint8Array(readFileSync(tarball)))
  const { messages, pkg } = await publint({ pkgDir: rootDir, pack: { files }, level: 'warning' })
  const packed = files.map(({ name, data }) => ({
    name: name.slice(`${rootDir}/`.length),
    text: Buffer.from(data).toString(),
  }))
  return [
    ...fileProblems(packed.map(({ name }) => name)),
    ...importProblems(packed, Object.keys({ ...pkg.dependencies, ...pkg.peerDependencies })),
    ...packedLinkProblems(packed, join(scratch, library.id)),
    ...(pkg.sideEffects === false ? [] : ['package.json must say "sideEffects": false']),
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`),
    ...(await typeProblems(tarball)),
  ]
}
