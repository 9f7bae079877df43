import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { DefaultTheme } from 'vitepress'

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url))

const LIBRARIES = readdirSync(join(ROOT, 'packages')).map((id) => `packages/${id}/README.md`)
const DOCS = readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []))

/** The files that become pages, from the repository's root. */
export const PAGES = ['README.md', ...LIBRARIES, 'apps/examples/README.md', ...DOCS]

/** A page goes in the first section that matches its path, so a new one needs no entry here. */
const SECTIONS: [title: string, paths: RegExp][] = [
  ['Start', /^README|installing|examples/],
  ['Libraries', /^packages/],
  ['Maps', /maze|dungeon/],
  ['Scores', /score|leaderboard/],
  ['Deadbolt', /playing|heist|replays|architecture|deploy|server/],
  ['The project', /./],
]

/** A folder's README is its front page. */
export const asIndex = (path: string): string => path.replace(/README\.md/, 'index.md')

const titleOf = (page: string): string => /^# (.*)/.exec(readFileSync(join(ROOT, page), 'utf8'))?.[1] ?? page

export const SIDEBAR: DefaultTheme.SidebarItem[] = SECTIONS.map((section) => ({
  text: section[0],
  items: PAGES.filter((page) => SECTIONS.find(([, paths]) => paths.test(page)) === section).map((page) => ({
    text: titleOf(page),
    link: `/${asIndex(page).replace(/(index)?\.md$/, '')}`,
  })),
}))
