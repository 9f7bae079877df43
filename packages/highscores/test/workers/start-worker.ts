import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { Miniflare } from 'miniflare'

/** Runs a module in Cloudflare's runtime, with no compatibility flag. */
export async function startWorker(file: URL, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(file)],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  })
  const worker = new Miniflare({
    modules: [{ type: 'ESModule', path: 'worker.js', contents: outputFiles[0].text }],
    compatibilityDate: '2026-04-01',
    cf: false,
    host: '127.0.0.1',
    ...options,
  })
  await worker.ready
  return worker
}
