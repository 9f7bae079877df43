import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const packages = fileURLToPath(new URL('../../packages', import.meta.url))

// While serving, the libraries come from their source, so that an edit to one shows at once.
const librarySources = [
  { find: /^@retro\/([^/]+)$/, replacement: `${packages}/$1/src/index.ts` },
  { find: /^@retro\/([^/]+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
]

export default defineConfig(({ command }) => ({
  base: './',
  resolve: { alias: command === 'serve' ? librarySources : [] },
  build: {
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
  // The playground is bundled apart, or the game would load the algorithms that only it uses.
  builder: {},
  environments: {
    client: {},
    playground: {
      consumer: 'client',
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: 'playground/index.html' },
      },
    },
  },
}))
