import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { Miniflare } from 'miniflare'

/** Runs a module in Cloudflare's runtime, with no compatibility flag. `className` is a SQLite Durable Object's, bound in capitals. */
export async function startWorker(file: URL, className?: string): Promise<Miniflare> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(file)],
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
    logLevel: 'error',
  })
  const worker = new Miniflare({
    modules: [{ type: 'ESModule', path: 'worker.js', contents: outputFiles[0].text }],
    compatibilityDate: '2026-04-01',
    cf: false,
    host: '127.0.0.1',
    durableObjects: className ? { [className.toUpperCase()]: { className, useSQLite: true } } : {},
  })
  await worker.ready
  return worker
}
