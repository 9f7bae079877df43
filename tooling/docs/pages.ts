import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))

const LIBRARIES = readdirSync(join(ROOT, 'packages'))
  .filter((id) => existsSync(join(ROOT, 'packages', id, 'package.json')))
  .map((id) => `packages/${id}/README.md`)
const DOCS = readdirSync(join(ROOT, 'docs')).flatMap((file) => (file.endsWith('.md') ? `docs/${file}` : []))

/** The manual's files, from the repository's root. Each is checked, and is a page of the site. */
export const PAGES = ['README.md', ...LIBRARIES, 'apps/examples/README.md', ...DOCS]
