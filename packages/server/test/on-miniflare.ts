import { fileURLToPath } from 'node:url'
import { freePort } from '@retro/core/testing/redis-server'
import { build } from 'esbuild'
import { onTestFinished } from 'vitest'
import { spawnServing } from '../testing/program.js'
import { scratch } from './support.js'

const inTesting = (name) => fileURLToPath(new URL(`../testing/${name}`, import.meta.url))

export const TOKEN = 'a token of the tests'

/** `env` is what the commands need to reach it. */
export async function serveOnMiniflare({ secrets = { RETRO_TOKEN: TOKEN }, playersPerAddress = 40 } = {}) {
  const [outfile, folder, port] = [scratch('worker.js'), scratch('objects'), await freePort()]
  const define = { PLAYERS_PER_ADDRESS: `${playersPerAddress}` }
  await build({ entryPoints: [inTesting('worker.js')], bundle: true, format: 'esm', define, outfile })
  const start = () =>
    spawnServing(
      [inTesting('run-miniflare.js'), outfile, folder, `${port}`],
      { ...secrets, TMPDIR: scratch('') },
      true,
    )
  let running = await start()
  onTestFinished(async () => void (await running.end()))
  const { url } = running
  return {
    url,
    env: { RETRO_URL: `${url}api`, RETRO_TOKEN: TOKEN },
    output: () => running.output(),
    /** Since the object last started. */
    rows: async () => (await fetch(`${url}api/rows`)).json(),
    evict: () => fetch(`${url}api/evict`).then((reply) => reply.text()),
    async killAndRestart() {
      await running.end()
      running = await start()
    },
  }
}
