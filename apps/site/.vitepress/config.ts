import { slug } from 'github-slugger'
import { defineConfig } from 'vitepress'
import { PAGES, ROOT } from '../../../tooling/docs/pages.js'
import { asOnGitHub } from './as-on-github.js'
import { markSentences } from './mark-sentences.js'
import { asIndex, SIDEBAR } from './pages.js'

// Where the game is on its host, and where the repository's files can be read. pages.yml sets both.
const { GAME_PATH = '', SOURCE_URL } = process.env

export default defineConfig({
  title: 'Retro',
  description: 'Five small TypeScript libraries for arcade games.',
  base: `${GAME_PATH}/manual/`,
  // Pages resolve imports from there, so the root's package.json lists vue and vitepress too.
  srcDir: ROOT,
  srcExclude: [
    '{internal,tooling,test-results,tarballs}/**',
    'apps/!(examples)/**',
    '**/CHANGELOG.md',
    'packages/*/!(docs)/**',
  ],
  outDir: 'dist',
  rewrites: Object.fromEntries(PAGES.map((page) => [page, asIndex(page)])),
  head: [['link', { rel: 'icon', href: `${GAME_PATH}/icon.svg` }]],
  // The guides have readers open their own server.
  ignoreDeadLinks: 'localhostLinks',
  // By default Vite would look for imports in every app's HTML.
  vite: { optimizeDeps: { entries: [] } },
  markdown: {
    anchor: { slugify: slug },
    attrs: { disable: true },
    config(markdown): void {
      asOnGitHub(markdown, SOURCE_URL)
      markSentences(markdown)
    },
  },
  themeConfig: {
    sidebar: SIDEBAR,
    outline: [2, 3],
    search: { provider: 'local' },
    // The theme puts the site's base before these, so they climb out of it.
    nav: [
      { text: 'Play Deadbolt', link: '/../', target: '_self' },
      { text: 'Maze playground', link: '/../playground/', target: '_self' },
    ],
  },
})
