import { createHash } from 'node:crypto'
import { gzipSync } from 'node:zlib'
import { Hono } from 'hono'
import { accepts } from 'hono/accepts'
import { etag } from 'hono/etag'
import { getMimeType } from 'hono/utils/mime'
import type { Build } from './read-build.js'

interface File {
  plain: Buffer<ArrayBuffer>
  gzip: Buffer<ArrayBuffer>
  headers: Record<string, string>
}

function toFile(path: string, plain: Buffer<ArrayBuffer>, isImmutable: boolean): File {
  const headers = {
    'content-type': getMimeType(path) ?? 'application/octet-stream',
    'cache-control': isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
    etag: `W/"${createHash('sha256').update(plain).digest('base64url')}"`,
    vary: 'accept-encoding',
  }
  return { plain, gzip: gzipSync(plain), headers }
}

/** Serves one build from memory, whatever then becomes of its folder. */
export function gameRoutes(build: Build, immutable?: RegExp): Hono {
  const files = new Map(
    [...build].map(([path, bytes]) => [`/${path}`, toFile(path, bytes, immutable?.test(path) ?? false)]),
  )
  return new Hono().use(etag()).get('*', (c) => {
    const { path } = c.req
    const file = files.get(path.endsWith('/') ? `${path}index.html` : path)
    if (!file) {
      c.header('cache-control', 'no-cache')
      // Relative, as a proxy may have taken a sub-path off.
      return files.has(`${path}/index.html`) ? c.redirect(`${path.split('/').pop()}/`) : c.notFound()
    }
    const encoding = accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: 'identity' })
    return encoding === 'gzip' && file.gzip.length < file.plain.length
      ? c.body(file.gzip, 200, { ...file.headers, 'content-encoding': 'gzip' })
      : c.body(file.plain, 200, file.headers)
  })
}
