import { posix } from 'node:path'
import { PAGES } from '../../../tooling/docs/pages.js'

/** Where a page's link leads, from the repository's root, if that is a file or folder and not another page. */
export function sourceLinkedBy(page: string, href: string): string | undefined {
  if (!isRelative(href)) return undefined
  const target = posix.join(posix.dirname(page), decodeURI(href)).replace(/\/?(#.*)?$/, '')
  return PAGES.includes(target) ? undefined : target
}

export const isRelative = (href: string): boolean => !/^([a-z]+:|[#/])/.test(href)

/** The name of the page that shows it. A dot would start an extension, or make GitHub Pages leave a folder out. */
export const pageName = (source: string): string => source.replaceAll('.', '-')

export const linkTo = (source: string): string => `/apps/site/source/${pageName(source)}.md`
