import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { linkProblems } from '../docs/link-problems.js'
import { readDoc } from '../docs/read-doc.js'
import type { PackedFile } from './packed-file.js'

/** Unpacks the files into `folder`, and gives the links in their Markdown that would be dead once installed. */
export function packedLinkProblems(files: PackedFile[], folder: string): string[] {
  for (const { name, text } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return files
    .filter(({ name }) => name.endsWith('.md'))
    .flatMap(({ name }) => linkProblems(readDoc(join(folder, name)), folder))
    .map((problem) => `${problem.slice(folder.length + 1)} in the tarball`)
}
