import { cp } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { createServer, type Plugin } from 'vite'

const ROOT = fileURLToPath(new URL('.', import.meta.url))
const PATH = '/playground/'

/** Puts the playground at `playground/` in another Vite site: live while serving, and copied into a build. */
export function mountPlayground(): Plugin {
  return {
    name: 'mount-playground',

    async configureServer({ config, httpServer, middlewares }) {
      const playground = await createServer({
        root: ROOT,
        base: PATH,
        appType: 'mpa',
        resolve: { alias: config.resolve.alias },
        server: { middlewareMode: true, hmr: { server: httpServer ?? undefined } },
      })
      httpServer?.once('close', () => playground.close())
      middlewares.use((request, response, next) =>
        request.url?.startsWith(PATH) ? playground.middlewares(request, response, next) : next(),
      )
    },

    async writeBundle() {
      const { root, build } = this.environment.config
      await cp(join(ROOT, 'dist'), join(resolve(root, build.outDir), PATH), { recursive: true })
    },
  }
}
