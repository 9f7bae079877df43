import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

/** The commit of version 0.1.0. */
const RELEASED = '63ecc34'

/** Builds a package's main entry point as it was released, from git's history, and imports it. */
export async function importReleased<Exports>(name: string): Promise<Exports> {
  const [folder, source] = [mkdtempSync(join(tmpdir(), 'retro-released-')), `packages/${name}/src`]
  try {
    const root = fileURLToPath(new URL('../../..', import.meta.url))
    const archive = execFileSync('git', ['archive', RELEASED, source], { cwd: root })
    execFileSync('tar', ['-x', '-C', folder], { input: archive })
    const entryPoints = [join(folder, source, 'index.ts')]
    const [{ text }] = buildSync({ entryPoints, bundle: true, format: 'esm', write: false }).outputFiles
    return await import(`data:text/javascript;base64,${Buffer.from(text).toString('base64')}`)
  } finally {
    rmSync(folder, { recursive: true })
  }
}
