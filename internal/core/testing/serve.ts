import { once } from 'node:events'
import { createServer, type RequestListener } from 'node:http'
import type { AddressInfo } from 'node:net'
import { build } from 'esbuild'

export interface Site {
  /** Ends in a slash. */
  url: string
  close(): void
}

/** Serves on a free loopback port. */
export async function serve(handler: RequestListener): Promise<Site> {
  const server = createServer(handler).listen(0, '127.0.0.1')
  await once(server, 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close() {
      server.close()
      server.closeAllConnections()
    },
  }
}

/** Serves a blank page in which the exports of the module `file` are the global `lib`. */
export async function serveModule(file: string): Promise<Site> {
  const { outputFiles } = await build({ entryPoints: [file], bundle: true, globalName: 'lib', write: false })
  return serve((request, response) => {
    const isScript = request.url === '/lib.js'
    response.setHeader('content-type', `text/${isScript ? 'javascript' : 'html'}; charset=utf-8`)
    response.end(isScript ? outputFiles[0].text : '<!doctype html><script src="/lib.js"></script>')
  })
}
