import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { DefaultTheme } from 'vitepress'
import { PAGES, ROOT } from '../../../tooling/docs/pages.js'

/**
 * Each section lists parts of paths, in reading order. A page goes with the first one that it matches, so a new
 * page needs no entry here.
 */
const SECTIONS: [title: string, paths: RegExp[]][] = [
  ['Start', [/^README/, /installing/, /examples/]],
  ['Libraries', [/^packages/]],
  ['Maps', [/maze/, /dungeon/]],
  ['Scores', [/score/, /online-leaderboard/, /leaderboard\.md/, /leaderboard/]],
  ['Deadbolt', [/playing/, /heist/, /architecture/, /deploy|server/]],
  ['The project', [/./]],
]
const PATHS = SECTIONS.flatMap(([, paths]) => paths)

const pagesOf = (path: RegExp): string[] =>
  PAGES.filter((page) => PATHS.find((each) => each.test(page)) === path)

/** A folder's README is its front page. */
export const asIndex = (path: string): string => path.replace(/README\.md/, 'index.md')

const titleOf = (page: string): string => /^# (.*)/.exec(readFileSync(join(ROOT, page), 'utf8'))?.[1] ?? page

export const SIDEBAR: DefaultTheme.SidebarItem[] = SECTIONS.map(([text, paths]) => ({
  text,
  items: paths.flatMap(pagesOf).map((page) => ({
    text: titleOf(page),
    link: `/${asIndex(page).replace(/(index)?\.md$/, '')}`,
  })),
}))
