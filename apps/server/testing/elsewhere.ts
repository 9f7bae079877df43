import { execFile } from 'node:child_process'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { OFFLINE_WRANGLER } from '../../../packages/server/testing/offline-wrangler.js'
import { type ServerProcess, spawnServing } from '../../../packages/server/testing/program.js'

const run = promisify(execFile)
const fromServerFolder = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

/** Builds the static game into a folder, pointed at a board. */
export async function buildGame(folder: string, board: string): Promise<void> {
  const vite = fromServerFolder('node_modules/vite/bin/vite.js')
  const options = { cwd: fromServerFolder('../demo'), env: { DEADBOLT_BOARD: board } }
  await run(process.execPath, [vite, 'build', '--outDir', folder], options)
}

/** Wrangler bundles the Worker as for a deployment, without asking anything of the network, and Miniflare runs it. */
export async function spawnWorker(folder: string, port: number, origins: string): Promise<ServerProcess> {
  const wrangler = fromServerFolder('node_modules/wrangler/bin/wrangler.js')
  const env = { ...OFFLINE_WRANGLER, HOME: folder }
  const dryRun = ['deploy', '--dry-run', '--outdir', join(folder, 'worker')]
  await run(process.execPath, [wrangler, ...dryRun], { cwd: fromServerFolder(''), env })
  const miniflare = fromServerFolder('../../packages/server/testing/run-miniflare.js')
  const args = [miniflare, join(folder, 'worker/worker.js'), join(folder, 'objects'), `${port}`]
  return spawnServing(args, { TMPDIR: folder, ORIGINS: origins }, true)
}
