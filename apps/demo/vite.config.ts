import { defineConfig } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { librarySources } from '../../tooling/library-sources.js'
import { mountPlayground } from '../playground/mount.js'

const homeScreen = VitePWA({
  // platform/offline.ts registers the worker, and says when a new one may take over.
  injectRegister: false,
  manifest: {
    name: 'Deadbolt',
    short_name: 'Deadbolt',
    description: 'A maze shooter for one or two players.',
    display: 'fullscreen',
    theme_color: '#080714',
    background_color: '#080714',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
  workbox: {
    globPatterns: ['*.{html,js,svg}', 'assets/*.{js,css,woff2}'],
    ignoreURLParametersMatching: [/./],
    // Other addresses under the game's, such as the playground's, are not the game.
    navigateFallback: null,
    clientsClaim: true,
  },
})

export default defineConfig({
  base: './',
  plugins: [mountPlayground(), homeScreen],
  // From source, so that `parseScores` and its CSV library can be split off and loaded on demand.
  resolve: { alias: librarySources },
  build: {
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
})
