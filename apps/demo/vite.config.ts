import { defineConfig } from 'vite'
import { librarySources } from '../../tooling/library-sources.js'
import { mountPlayground } from '../playground/mount.js'

export default defineConfig(({ command }) => ({
  base: './',
  plugins: [mountPlayground()],
  resolve: { alias: command === 'serve' ? librarySources : [] },
  build: {
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
}))
