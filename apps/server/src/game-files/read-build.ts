import { readdir, readFile, stat } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** A folder that has changed more lately may still be being written. */
const QUIET_MS = 1000
const PATIENCE_MS = 15_000
const LOOK_EVERY_MS = 200

/** A folder's files, by their paths with forward slashes. */
export type Build = Map<string, Buffer<ArrayBuffer>>

/** The folder's files, and when anything in it last changed. */
async function survey(folder: string): Promise<{ paths: string[]; changedAt: number }> {
  const all = ['.', ...(await readdir(folder, { recursive: true }))]
  const stats = await Promise.all(all.map((path) => stat(join(folder, path))))
  return {
    paths: all.filter((_, index) => stats[index].isFile()),
    changedAt: stats.reduce((latest, { ctimeMs }) => Math.max(latest, ctimeMs), 0),
  }
}

async function readWhole(folder: string, needs: (build: Build) => string[]): Promise<Build> {
  const { paths, changedAt } = await survey(folder)
  const build: Build = new Map()
  for (const path of paths) build.set(path.replaceAll(sep, '/'), await readFile(join(folder, path)))
  const missing = needs(build).find((path) => !build.has(path))
  if (missing) throw new Error(`it has no ${missing}`)
  if (Math.abs(Date.now() - changedAt) < QUIET_MS || (await survey(folder)).changedAt !== changedAt)
    throw new Error('it keeps changing')
  return build
}

/** Reads a build into memory, and waits for one that is being written. `needs` lists the files that a whole one has. */
export async function readBuild(folder: string, needs: (build: Build) => string[]): Promise<Build> {
  const deadline = performance.now() + PATIENCE_MS
  for (;;) {
    try {
      return await readWhole(folder, needs)
    } catch (error) {
      if (performance.now() > deadline)
        throw new Error(`${folder} is not a whole build of the game: ${(error as Error).message}`)
      await setTimeout(LOOK_EVERY_MS)
    }
  }
}
