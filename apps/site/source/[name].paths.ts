// A page for each file and folder that the manual links to, and for the files in those folders.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { extname, join } from 'node:path'
import { PAGES, ROOT } from '../../../tooling/docs/pages.js'
import { readDoc } from '../../../tooling/docs/read-doc.js'
import { linkTo, pageName, sourceLinkedBy } from '../.vitepress/sources.js'

/** Longer than any in a file. */
const FENCE = '`'.repeat(8)
const HIGHLIGHTED = /^\.(css|html|js|json|md|toml|ts|tsx|yml)$/

const isFolder = (source: string): boolean => statSync(join(ROOT, source)).isDirectory()
const entriesOf = (source: string): string[] =>
  isFolder(source) ? readdirSync(join(ROOT, source)).map((name) => `${source}/${name}`) : []

function contentOf(source: string): string {
  if (isFolder(source)) {
    const rows = entriesOf(source).map((entry) => {
      const name = entry.slice(source.length + 1)
      return isFolder(entry) ? `- \`${name}/\`` : `- [\`${name}\`](${linkTo(entry)})`
    })
    return rows.join('\n')
  }
  const language = HIGHLIGHTED.test(extname(source)) ? extname(source).slice(1) : 'text'
  return `${FENCE}${language}\n${readFileSync(join(ROOT, source), 'utf8').trimEnd()}\n${FENCE}`
}

export default {
  paths(): object[] {
    const linked = PAGES.flatMap((page) =>
      readDoc(join(ROOT, page)).links.flatMap(({ target, isPicture }) =>
        isPicture ? [] : (sourceLinkedBy(page, target) ?? []),
      ),
    ).filter((source) => existsSync(join(ROOT, source)))
    const inFolders = linked.flatMap(entriesOf).filter((entry) => !isFolder(entry))
    return [...new Set([...linked, ...inFolders])].map((source) => ({
      params: { name: pageName(source) },
      content: `# \`${source}\`\n\n${contentOf(source)}`,
    }))
  },
}
