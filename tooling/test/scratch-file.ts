import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** Writes a file that lasts until the end of the test, and returns its path. */
export function scratchFile(name: string, lines: string[], newline = '\n'): string {
  const folder = mkdtempSync(join(tmpdir(), 'retro tooling '))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, name)
  writeFileSync(file, lines.join(newline))
  return file
}
