import { fileURLToPath } from 'node:url'
import { type Site, serve } from '@retro/core/testing/serve'
import sirv from 'sirv'

export const DIST = fileURLToPath(new URL('../dist', import.meta.url))
const SUB_PATH = '/some/sub-path'
const SANDBOX = `<!doctype html><iframe sandbox="allow-scripts" src="${SUB_PATH}/?seed=54&amp;inspect" width="800" height="700"></iframe>`

export interface GameSite extends Site {
  /** A page that holds the game in a sandboxed iframe. */
  sandboxUrl: string
}

/** Serves the production build as a strict host would: from a sub-path, under `default-src 'self'`. */
export async function serveBuild(folder = DIST): Promise<GameSite> {
  const files = sirv(folder, { dev: true })
  const site = await serve((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) {
      response.writeHead(request.url === '/sandbox' ? 200 : 404, { 'content-type': 'text/html' }).end(SANDBOX)
      return
    }
    request.url = request.url.slice(SUB_PATH.length)
    response.setHeader('content-security-policy', "default-src 'self'")
    // A sandboxed frame has no origin, so its modules and fonts need this, as GitHub Pages sends it.
    response.setHeader('access-control-allow-origin', '*')
    files(request, response)
  })
  return { ...site, url: new URL(`${SUB_PATH}/`, site.url).href, sandboxUrl: `${site.url}sandbox` }
}
