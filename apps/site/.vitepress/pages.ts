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
  ['Deadbolt', [/playing/, /heist/, /architecture/, /deploying/]],
  ['The project', [/./]],
]
const PATHS = SECTIONS.flatMap(([, paths]) => paths)

const pagesOf = (path: RegExp): string[] =>
  PAGES.filter((page) => PATHS.find((each) => each.test(page)) === path)

const parentOf = (page: string): string | undefined =>
  page.includes('/docs/') ? page.replace(/docs\/.*/, 'README.md') : undefined

/** A folder's README is its front page. */
export const asIndex = (path: string): string => path.replace(/README\.md/, 'index.md')

const titleOf = (page: string): string => /^# (.*)/.exec(readFileSync(join(ROOT, page), 'utf8'))?.[1] ?? page

/** A package's own pages stand under its README. */
function itemOf(page: string): DefaultTheme.SidebarItem {
  const ownPages = PAGES.filter((other) => parentOf(other) === page)
  return {
    text: titleOf(page),
    link: `/${asIndex(page).replace(/(index)?\.md$/, '')}`,
    items: ownPages.length > 0 ? ownPages.map(itemOf) : undefined,
  }
}

export const SIDEBAR: DefaultTheme.SidebarItem[] = SECTIONS.map(([text, paths]) => ({
  text,
  items: paths
    .flatMap(pagesOf)
    .filter((page) => !parentOf(page))
    .map(itemOf),
}))
