import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

function pagesIn(folder: string): string[] {
  const files = existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder)) : []
  return files.filter((file) => file.endsWith('.md')).map((file) => `${folder}/${file}`)
}

const LIBRARIES = readdirSync(join(ROOT, 'packages'))
  .filter((id) => existsSync(join(ROOT, 'packages', id, 'package.json')))
  .flatMap((id) => [`packages/${id}/README.md`, ...pagesIn(`packages/${id}/docs`)])

/** The manual's files, from the repository's root. Each is checked, and is a page of the site. */
export const PAGES = ['README.md', ...LIBRARIES, 'apps/examples/README.md', ...pagesIn('docs')]
