import { existsSync, rmSync } from 'node:fs'
import { mkdir, mkdtemp, open, rename } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'

/** Has `write` make a file under another name, so that `file` is either whole and on the disk, or not there. */
export async function writeWhole<Result>(
  file: string,
  write: (draft: string) => Promise<Result>,
): Promise<Result> {
  const path = resolve(file)
  let nearest = dirname(path)
  while (!existsSync(nearest)) nearest = dirname(nearest)
  const folder = await mkdtemp(join(nearest, '.draft-'))
  const tidy = (): void => rmSync(folder, { recursive: true })
  function abandon(signal: NodeJS.Signals): void {
    tidy()
    process.kill(process.pid, signal)
  }
  process.once('SIGINT', abandon).once('SIGTERM', abandon)
  try {
    const draft = join(folder, 'draft')
    const result = await write(draft)
    const handle = await open(draft, 'r+')
    await handle.sync().finally(() => handle.close())
    await mkdir(dirname(path), { recursive: true })
    await rename(draft, path)
    return result
  } finally {
    process.off('SIGINT', abandon).off('SIGTERM', abandon)
    tidy()
  }
}
