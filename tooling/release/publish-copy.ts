import { deepStrictEqual } from 'node:assert'
import { libraries } from '../libraries.js'
import { run } from '../run.js'
import type { Sealed } from './sealed-environment.js'

/** Runs `pnpm release` in the copy of the checkout, and checks that each version got its tag. */
export async function publishCopy(folder: string, registry: string, sealed: Sealed): Promise<void> {
  // Installing needs the user's own registry and cache. Nothing after it does.
  await run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline'], { cwd: folder })
  await run('pnpm', ['run', 'release', `--registry=${registry}`], { ...sealed, cwd: folder })
  const tags = await run('git', ['tag'], { ...sealed, cwd: folder })
  const versions = libraries().map(({ name, version }) => `${name}@${version}`)
  deepStrictEqual(tags.split('\n').sort(), versions.sort())
}
