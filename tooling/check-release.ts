import { join } from 'node:path'
import { copyCheckout } from './release/copy-checkout.js'
import { installFromGit, installFromRegistry, installFromTarballs } from './release/installs.js'
import { publishCopy } from './release/publish-copy.js'
import { sealedEnvironment } from './release/sealed-environment.js'
import { startRegistry } from './release/start-registry.js'
import { tryGame } from './release/try-game.js'
import { runCheck } from './run-check.js'

async function problemsOf(what: string, work: () => Promise<void>): Promise<string[]> {
  try {
    await work()
    return []
  } catch (error) {
    return [`${what}: ${(error as Error).message}`]
  }
}

await runCheck('release', async (scratch) => {
  const registry = await startRegistry(join(scratch, 'registry'))
  try {
    const sealed = sealedEnvironment(join(scratch, 'home'), registry.url)
    // The folder's name is the one that docs/installing.md gives the clone.
    const copy = await copyCheckout(join(scratch, 'retro'), registry.url, sealed)
    const rehearse = (from: string, install: (game: string) => Promise<void>): Promise<string[]> =>
      problemsOf(`Installing from ${from}`, () => tryGame(join(scratch, `game-from-${from}`), install))

    // Publishing and packing both build in the copy, so they take turns. A git install has a clone of its own.
    const fromCopy = async (): Promise<string[]> => {
      const unpublished = await problemsOf('Publishing', () => publishCopy(copy.folder, registry.url, sealed))
      if (unpublished.length > 0) return unpublished
      const problems = await Promise.all([
        rehearse('registry', (game) => installFromRegistry(game, registry.url, copy)),
        rehearse('tarballs', installFromTarballs),
      ])
      return problems.flat()
    }
    return (await Promise.all([fromCopy(), rehearse('git', (game) => installFromGit(game, copy))])).flat()
  } finally {
    registry.stop()
  }
})
