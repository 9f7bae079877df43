import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const packages = fileURLToPath(new URL('../packages', import.meta.url))
const anyLibrary = `@retro/(${readdirSync(packages).join('|')})`

/** Vite aliases that take the libraries from their source, so that an edit to one shows at once. */
export const librarySources = [
  { find: new RegExp(`^${anyLibrary}$`), replacement: `${packages}/$1/src/index.ts` },
  { find: new RegExp(`^${anyLibrary}/(.+)$`), replacement: `${packages}/$1/src/$2.ts` },
]
