import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { type Config, readConfig } from '../config.js'

export async function loadConfig(boardsFile: string): Promise<Config> {
  if (!existsSync(boardsFile)) throw new Error(`there is no boards file at ${boardsFile}`)
  try {
    return readConfig((await import(pathToFileURL(boardsFile).href)).default)
  } catch (cause) {
    throw new Error(`${boardsFile}: ${(cause as Error).message}`, { cause })
  }
}
