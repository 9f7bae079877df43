import { readdir, readFile, stat } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { kindOf } from '../backup/backup-file.js'
import type { GameHosting } from './game-hosting.js'

const PAGE = 'index.html'
/** A folder that has changed more lately may still be being written. */
const QUIET_MS = 1000
const PATIENCE_MS = 15_000
const LOOK_EVERY_MS = 200

// A small game's folder is often its whole project.
const PRIVATE_NAME = /^\.(?!well-known$)|^node_modules$|\.(db|sqlite3?)-(wal|shm|journal)$|\.(rdb|aof)$/

/** A folder's files, by their paths with forward slashes. */
export type Build = Map<string, Buffer<ArrayBuffer>>

interface Survey {
  paths: string[]
  /** When anything among them last changed. */
  changedAt: number
}

async function survey(folder: string, hidden: string[]): Promise<Survey> {
  const found: Survey = { paths: [], changedAt: 0 }
  async function visit(path: string): Promise<void> {
    if (hidden.includes(resolve(folder, path).replace(/-(wal|shm)$/, ''))) return
    const stats = await stat(join(folder, path))
    found.changedAt = Math.max(found.changedAt, stats.ctimeMs)
    if (stats.isFile()) found.paths.push(path)
    if (!stats.isDirectory()) return
    const names = (await readdir(join(folder, path))).filter((name) => !PRIVATE_NAME.test(name))
    await Promise.all(names.map((name) => visit(path ? `${path}/${name}` : name)))
  }
  await visit('')
  return found
}

async function readWhole(folder: string, hidden: string[], { needs, editPage }: GameHosting): Promise<Build> {
  const { paths, changedAt } = await survey(folder, hidden)
  const build: Build = new Map()
  for (const path of paths) {
    const bytes = await readFile(join(folder, path))
    if (!kindOf(bytes)) build.set(path, bytes)
  }
  const textOf = (path: string): string => `${build.get(path) ?? ''}`
  const missing = [PAGE, ...(needs?.(textOf) ?? [])].find((path) => !build.has(path))
  if (missing) throw new Error(`it has no ${missing}`)
  if (Math.abs(Date.now() - changedAt) < QUIET_MS || (await survey(folder, hidden)).changedAt !== changedAt)
    throw new Error('it keeps changing')
  return editPage ? build.set(PAGE, Buffer.from(editPage(textOf(PAGE)))) : build
}

/** Reads a build into memory, less the `hidden` files, and waits for one that is being written. */
export async function readBuild(folder: string, hidden: string[], hosting: GameHosting): Promise<Build> {
  const deadline = performance.now() + PATIENCE_MS
  for (;;) {
    try {
      return await readWhole(
        folder,
        hidden.map((file) => resolve(file)),
        hosting,
      )
    } catch (error) {
      if (performance.now() > deadline)
        throw new Error(`${folder} is not a whole build of the game: ${(error as Error).message}`)
      await setTimeout(LOOK_EVERY_MS)
    }
  }
}
