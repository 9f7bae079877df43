import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { readDoc } from '../docs/read-doc.js'
import { libraries } from '../libraries.js'
import { run } from '../run.js'
import type { Copy } from './copy-checkout.js'

const GUIDE = 'docs/installing.md'
/** The library that the guide's commands name. */
const EXAMPLE = 'timer'

/** The shell commands under a heading of the guide. One that names the example is repeated for each library. */
function commandsUnder(anchor: string): string[] {
  const commands = readDoc(GUIDE)
    .blocks.filter(({ section, language }) => section === anchor && language === 'sh')
    .flatMap(({ code }) => code.trim().split(/(?<!\\)\n/))
  if (commands.length === 0) throw new Error(`${GUIDE}#${anchor} has no sh block`)
  return commands.flatMap((command) =>
    command.includes(EXAMPLE) ? libraries().map(({ id }) => command.replaceAll(EXAMPLE, id)) : command,
  )
}

async function runCommands(commands: string[], game: string): Promise<void> {
  // A cache of its own keeps these builds, which bear real version numbers, out of the user's.
  const env = { npm_config_cache: join(game, '..', 'npm-cache'), npm_config_audit: 'false' }
  for (const command of commands) await run('sh', ['-c', command], { cwd: game, env })
}

/** Installs the copy's version of every library from `registry`. Their dependencies come from the user's usual one. */
export function installFromRegistry(game: string, registry: string, { folder }: Copy): Promise<void> {
  const [scope] = libraries()[0].name.split('/')
  const versions = libraries(folder).map(({ name, version }) => `${name}@${version}`)
  return runCommands([`npm install --${scope}:registry=${registry} ${versions.join(' ')}`], game)
}

/** Packs and installs every library by the guide's own commands. */
export function installFromTarballs(game: string): Promise<void> {
  return runCommands(commandsUnder('from-a-tarball'), game)
}

/** Installs every library from the copy's git URL, by the guide's own command. */
export function installFromGit(game: string, { folder, commit }: Copy): Promise<void> {
  const commands = commandsUnder('from-a-git-url').map((command) =>
    command.replaceAll('REPOSITORY', pathToFileURL(folder).href).replaceAll('COMMIT', commit),
  )
  return runCommands(commands, game)
}
