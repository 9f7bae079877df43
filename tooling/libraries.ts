import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'

type Conditions = Record<'import' | 'require', { types: string; default: string }>

export interface Library {
  /** Its folder's name, such as `timer`. */
  id: string
  /** From the repository's root. */
  folder: string
  name: string
  version: string
  /** The file that `pnpm tarballs` makes of it. */
  tarball: string
  /** Whether it has a file for a script tag. */
  hasScript: boolean
  /** What a game can import, and the file that holds its built types. */
  entryPoints: { specifier: string; types: string }[]
}

/** The published packages, read from their manifests in the checkout at `root`. */
export function libraries(root = '.'): Library[] {
  return readdirSync(join(root, 'packages'))
    .filter((id) => existsSync(join(root, 'packages', id, 'package.json')))
    .map((id) => {
      const folder = join('packages', id)
      const { name, version, exports, unpkg } = JSON.parse(
        readFileSync(join(root, folder, 'package.json'), 'utf8'),
      )
      const entryPoints = Object.entries<Conditions>(exports)
        .filter(([path]) => path !== './package.json')
        .map(([path, files]) => ({
          specifier: posix.join(name, path),
          types: join(folder, files.import.types),
        }))
      return {
        id,
        folder,
        name,
        version,
        tarball: `${name.slice(1).replace('/', '-')}.tgz`,
        hasScript: Boolean(unpkg),
        entryPoints,
      }
    })
}
