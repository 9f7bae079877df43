import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { freePort } from '@retro/core/testing/redis-server'
import { execa } from 'execa'
import { expect } from 'vitest'
import { OFFLINE_WRANGLER } from '../../../packages/server/testing/offline-wrangler.js'
import { spawnServing } from '../../../packages/server/testing/program.js'

const WRANGLER = fileURLToPath(new URL('../../node_modules/.bin/wrangler', import.meta.url))
const RUN_MINIFLARE = fileURLToPath(
  new URL('../../../packages/server/testing/run-miniflare.js', import.meta.url),
)

/** Wrangler bundles the Worker and reads its settings, as for a deployment, and Miniflare runs the result. */
export async function onMiniflare(folder: string) {
  const env = { ...OFFLINE_WRANGLER, HOME: folder, PATH: process.env.PATH }
  const dryRun = ['deploy', '--dry-run', '--outdir', 'built']
  const { all } = await execa(WRANGLER, dryRun, {
    cwd: folder,
    env,
    extendEnv: false,
    all: true,
  })
  expect(all).toMatch('env.BOARDS (Boards)')
  expect(all).not.toMatch('WARNING')
  const args = [join(folder, 'built/worker.js'), join(folder, 'objects'), `${await freePort()}`]
  return () => spawnServing([RUN_MINIFLARE, ...args], { TMPDIR: folder }, true)
}
