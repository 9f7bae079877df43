import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, open, rename, rm } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'

/** Lends a new folder, whose name starts with `prefix`, and then deletes it. */
export async function inScratch(prefix: string, work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(prefix)
  await work(folder).finally(() => rm(folder, { recursive: true }))
}

/** Has `write` make a file under another name, so that `file` is either whole and on the disk, or not there. */
export async function writeWhole(file: string, write: (draft: string) => Promise<void>): Promise<void> {
  const path = resolve(file)
  let nearest = dirname(path)
  while (!existsSync(nearest)) nearest = dirname(nearest)
  await inScratch(join(nearest, '.draft-'), async (folder) => {
    const draft = join(folder, 'draft')
    await write(draft)
    const handle = await open(draft, 'r+')
    await handle.sync().finally(() => handle.close())
    await mkdir(dirname(path), { recursive: true })
    await rename(draft, path)
  })
}
