import { existsSync } from 'node:fs'
import { relative } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { type Doc, readDoc } from './read-doc.js'

/** The page's relative links and images that lead to no file inside `root`, or to no heading in it. */
export function linkProblems({ path, links }: Doc, root: string): string[] {
  return links.flatMap(({ target, line }) => {
    if (URL.canParse(target) || target.startsWith('//')) return []
    const url = new URL(target, pathToFileURL(path))
    const file = fileURLToPath(url)
    if (!existsSync(file) || relative(root, file).startsWith('..'))
      return `${path}:${line}: ${target} leads to no file`
    const anchor = decodeURIComponent(url.hash.slice(1))
    if (anchor && file.endsWith('.md') && !readDoc(file).anchors.includes(anchor)) {
      return `${path}:${line}: ${target} leads to no heading`
    }
    return []
  })
}
