import { join } from 'node:path'
import sirv from 'sirv'
import type { Plugin } from 'vitepress'
import { ROOT } from '../../../tooling/docs/pages.js'

/** While serving, puts the built game and its playground one folder above the manual, as on GitHub Pages. */
export function mountGame(path: string): Plugin {
  return {
    name: 'mount-game',
    configureServer({ middlewares }): void {
      middlewares.use(path, sirv(join(ROOT, 'apps/demo/dist'), { dev: true }))
    },
  }
}
