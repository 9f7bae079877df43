import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Format, type Metafile } from 'esbuild'

const DEPENDENCY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/

/** The licence of the package in this folder, as a comment that minifiers keep. */
function notice(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each))
  if (!file) throw new Error(`${name} has no licence file, so it cannot be built into ours`)
  return `/*! ${name} ${version}\n${readFileSync(join(folder, file), 'utf8').trim()}\n*/\n`
}

/** These files get copied about alone, so each carries the licences of all that is in it. */
function notices({ outputs }: Metafile): string {
  const files = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs))
  const dependencies = new Set(files.flatMap((file) => DEPENDENCY_FOLDER.exec(file)?.[0] ?? []))
  return ['.', ...dependencies].map(notice).join('')
}

async function bundle(contents: string, format: Format, file: string): Promise<void> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: '.' },
    format,
    bundle: true,
    minify: true,
    target: 'es2022',
    legalComments: 'none',
    metafile: true,
    write: false,
  })
  writeFileSync(file, outputFiles[0].text + notices(metafile))
}

/**
 * Builds the library in the current folder for pages with no bundler: `script`, which adds the exports of
 * `sources` to the global `Retro`, and the same as a module beside it.
 */
export async function buildStandalone(sources: string[], script: string): Promise<void> {
  const imports = sources.map((source, index) => `import * as part${index} from './${source}';`).join('')
  const parts = sources.map((_, index) => `part${index}`).join()
  const exports = sources.map((source) => `export * from './${source}';`).join('')
  await Promise.all([
    // A script is not strict unless it says so, and would then ignore a write that fails.
    bundle(`'use strict';${imports}Object.assign((globalThis.Retro ??= {}), ${parts})`, 'iife', script),
    bundle(exports, 'esm', script.replace(/\.js$/, '.mjs')),
  ])
}
