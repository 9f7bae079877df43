import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { librarySources } from '../../tooling/library-sources.js'
import { mountPlayground } from '../playground/mount.js'

const homeScreen = VitePWA({
  // shell/offline.ts registers the worker, and says when a new one may take over.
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
    globPatterns: ['*.{html,js,svg}', 'assets/*.{js,css,woff}'],
    ignoreURLParametersMatching: [/./],
    // Other addresses under the game's, such as the playground's, are not the game.
    navigateFallback: null,
    clientsClaim: true,
  },
})

/** The font's WOFF files draw the same pixels as its WOFF2 files, in half the bytes. */
const smallerFonts = {
  postcssPlugin: 'smaller-fonts',
  Once(sheet: { walkDecls(name: string, visit: (declaration: { value: string }) => void): void }) {
    sheet.walkDecls('src', (source) => {
      source.value = source.value.replace(/url\([^)]+\) format\('woff2'\),/, '')
    })
  },
}

/** Any import of pixi.js installs its masks, video textures and sprite sheets. The game has none. */
const leanPixi: Plugin = {
  name: 'lean-pixi',
  load: { filter: { id: /pixi\.js\/lib\/(rendering|spritesheet)\/init\.mjs$/ }, handler: () => '' },
}

/** Points the build at a board on another origin, such as `https://board.example/api`. */
function boardAt(address: string | undefined): Plugin | undefined {
  if (!address) return undefined
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error(`DEADBOLT_BOARD must be like https://board.example/api, got ${address}`)
  const board = new URL(address)
  // A deployment prints its address without this.
  if (board.pathname === '/') board.pathname = '/api'
  const attrs = { name: 'deadbolt-board', content: board.href }
  return {
    name: 'board-at',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head' }],
  }
}

export default defineConfig({
  base: './',
  plugins: [mountPlayground(), homeScreen, leanPixi, boardAt(process.env.DEADBOLT_BOARD)],
  // From source, so that `parseScores` and its CSV library can be split off and loaded on demand.
  resolve: { alias: librarySources },
  css: { postcss: { plugins: [smallerFonts] } },
  build: {
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
  },
})
