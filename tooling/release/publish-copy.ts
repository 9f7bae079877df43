import { deepStrictEqual } from 'node:assert'
import { libraries } from '../libraries.js'
import { run } from '../run.js'
import type { Sealed } from './sealed-environment.js'

/** Versions and releases the copy of the checkout, and checks that each version got its tag. */
export async function publishCopy(folder: string, registry: string, sealed: Sealed): Promise<void> {
  const inCopy = { ...sealed, cwd: folder }
  // Only installing needs the user's own registry and cache.
  const install = (): Promise<string> =>
    run('pnpm', ['install', '--frozen-lockfile', '--prefer-offline'], { cwd: folder })
  await install()
  await run('pnpm', ['changeset', 'version'], inCopy)
  await run('git', ['add', '--all'], inCopy)
  await run('git', ['commit', '--allow-empty', '--message=Version the packages'], inCopy)
  // Or pnpm would see the changed manifests, and install again from the rehearsal's empty registry.
  await install()
  await run('pnpm', ['run', 'release', `--registry=${registry}`], inCopy)
  const tags = await run('git', ['tag'], inCopy)
  const versions = libraries(folder).map(({ name, version }) => `${name}@${version}`)
  deepStrictEqual(tags.split('\n').sort(), versions.sort())
}
