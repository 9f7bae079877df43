import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { libraries } from '../libraries.js'
import { run } from '../run.js'
import type { Sealed } from './sealed-environment.js'

export interface Copy {
  folder: string
  commit: string
}

/** A manifest's own registry outranks every setting, so this holds whatever the repository configures. */
function pinRegistry(file: string, registry: string): void {
  const manifest = JSON.parse(readFileSync(file, 'utf8'))
  const [scope] = manifest.name.split('/')
  manifest.publishConfig = { ...manifest.publishConfig, registry, [`${scope}:registry`]: registry }
  writeFileSync(file, JSON.stringify(manifest, null, 2))
}

/**
 * Makes `folder` a new repository, with no remote, of the checkout as it stands: with its uncommitted work,
 * without its ignored files or any `.npmrc`. Its packages can be published only to `registry`.
 */
export async function copyCheckout(folder: string, registry: string, sealed: Sealed): Promise<Copy> {
  const git = (...args: string[]): Promise<string> => run('git', args, { ...sealed, cwd: folder })
  await run('git', ['init', '--initial-branch=main', folder], sealed)
  await git(`--work-tree=${process.cwd()}`, 'add', '--', ':/', ':(top,exclude,glob)**/.npmrc')
  await git('checkout-index', '--all')
  for (const library of libraries()) pinRegistry(join(folder, library.folder, 'package.json'), registry)
  await git('commit', '--all', '--message=Rehearsal')
  return { folder, commit: await git('rev-parse', 'HEAD') }
}
