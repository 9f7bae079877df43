import { slug } from 'github-slugger'
import { defineConfig } from 'vitepress'
import { PAGES, ROOT } from '../../../tooling/docs/pages.js'
import { asOnGitHub } from './as-on-github.js'
import { markSentences } from './mark-sentences.js'
import { mountGame } from './mount-game.js'
import { asIndex, SIDEBAR } from './pages.js'
import { SEARCH } from './search.js'

// Where the game is on its host: on GitHub Pages, the repository's name. pages.yml sets it.
const { GAME_PATH = '/retro' } = process.env

export default defineConfig({
  title: 'Retro',
  description: 'Small TypeScript libraries for arcade games, with replays, ghosts and checked leaderboards.',
  base: `${GAME_PATH}/manual/`,
  // Pages resolve imports from there, so the root's package.json lists vue and vitepress too.
  srcDir: ROOT,
  srcExclude: [
    '{internal,tooling,test-results,tarballs}/**',
    'apps/!(examples|site)/**',
    '**/CHANGELOG.md',
    'packages/*/!(docs)/**/*.md',
  ],
  outDir: 'dist',
  rewrites: Object.fromEntries(PAGES.map((page) => [page, asIndex(page)])),
  head: [['link', { rel: 'icon', href: `${GAME_PATH}/icon.svg` }]],
  // The guides have readers open their own server.
  ignoreDeadLinks: 'localhostLinks',
  vite: {
    plugins: [mountGame(GAME_PATH)],
    // By default Vite would look for imports in every app's HTML.
    optimizeDeps: { entries: [] },
  },
  markdown: {
    anchor: { slugify: slug },
    attrs: { disable: true },
    config(markdown): void {
      asOnGitHub(markdown)
      markSentences(markdown)
    },
  },
  themeConfig: {
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: { provider: 'local', options: SEARCH },
    // The theme puts the site's base before these, so they climb out of it.
    nav: [
      { text: 'Play Deadbolt', link: '/../', target: '_self' },
      { text: 'Maze playground', link: '/../playground/', target: '_self' },
    ],
  },
})
