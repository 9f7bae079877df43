import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { type Config, readConfig } from '../config.js'

/** What Node says of TypeScript, and of the imports that `tsc` leaves without an extension. */
const UNBUNDLED = /^ERR_UNKNOWN_FILE_EXTENSION |^ERR_MODULE_NOT_FOUND Cannot find module/
const HOW_TO_BUNDLE =
  '\nBundle TypeScript first: npx esbuild boards.ts --bundle --packages=external --format=esm --outfile=boards.js'

export async function loadConfig(boardsFile: string): Promise<Config> {
  if (!existsSync(boardsFile)) throw new Error(`there is no boards file at ${boardsFile}`)
  try {
    return readConfig((await import(pathToFileURL(boardsFile).href)).default)
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException
    const advice = UNBUNDLED.test(`${code} ${message}`) ? HOW_TO_BUNDLE : ''
    throw new Error(`${boardsFile}: ${message}${advice}`, { cause })
  }
}
