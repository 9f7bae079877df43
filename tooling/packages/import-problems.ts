import { isBuiltin } from 'node:module'
import ts from 'typescript'
import type { PackedFile } from './packed-file.js'

const packageOf = (specifier: string): string =>
  specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/')

/** What the build imports and an install would lack. A package installs alone, so that goes for its siblings too. */
export function importProblems(files: PackedFile[], dependencies: string[]): string[] {
  const installed = dependencies.filter((name) => !name.startsWith('@retro/'))
  const siblings = dependencies.filter((name) => !installed.includes(name))
  const missing = files
    .filter(({ name }) => /\.[cm]?[jt]s$/.test(name))
    .flatMap(({ name, text }) =>
      ts
        .preProcessFile(text, true, true)
        .importedFiles.map(({ fileName }) => fileName)
        .filter(
          (specifier) =>
            !specifier.startsWith('.') && !isBuiltin(specifier) && !installed.includes(packageOf(specifier)),
        )
        .map((specifier) => `${name} imports ${specifier}, which must be a dependency or be inlined`),
    )
  return [...siblings.map((name) => `it depends on ${name}, which must be inlined`), ...missing]
}
