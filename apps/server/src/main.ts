import { existsSync } from 'node:fs'
import { Argument, Command, InvalidArgumentError, Option } from 'commander'
import { createLog } from './log.js'
import { backUp, ban, listBans, remove, restore, restoreIntoNewFile, top, unban } from './operator.js'
import { DEFAULTS, type Settings } from './settings.js'
import { openStore, type Store } from './store.js'

/** A stop that takes longer is given up. What was not answered stays with its players, who send it again. */
const STOP_MS = 60_000

const log = createLog()

const whole =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`)
  }

/** An unset shell variable gives an empty argument. */
function filled(text: string): string {
  if (text.trim()) return text
  throw new InvalidArgumentError('It cannot be empty.')
}

function existingFile(text: string): string {
  if (existsSync(text)) return text
  throw new InvalidArgumentError('There is no such file.')
}

const list = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean)

/** As a browser sends it: `https://My.Game/` becomes `https://my.game`. */
function origin(text: string): string {
  if (text === '*') return text
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (url?.host) return `${url.protocol}//${url.host}`
  throw new InvalidArgumentError('Give origins such as https://my.game, or * for any.')
}

const origins = (text: string): string[] => list(text).map(origin)

/** An option with its default, which a variable can also set: `--time-limit` is `DEADBOLT_TIME_LIMIT`. */
function setting(flags: string, about: string, read: (text: string) => unknown = filled): Option {
  const option = new Option(flags, about).argParser(read)
  const variable = `DEADBOLT_${option.name().toUpperCase().replaceAll('-', '_')}`
  return option.env(variable).default(DEFAULTS[option.attributeName() as keyof typeof DEFAULTS])
}

const playerId = new Argument('<id>', "the player's id, as `top` prints it").argParser((text) => {
  if (/^[0-9a-f]{32}$/i.test(text)) return text.toLowerCase()
  throw new InvalidArgumentError('An id is 32 hex digits.')
})

const program = new Command('deadbolt-server')
  .description('Serves Deadbolt and its online board. With REDIS_URL set, the board is kept in Redis.')
  .addOption(setting('--database <file>', 'the SQLite file'))
  // Not a `setting`, which any value of its variable would turn on, even 0.
  .option(
    '--volatile',
    'use a Redis that may forget scores, or does not say (env: DEADBOLT_VOLATILE=1)',
    /^(1|true)$/i.test(`${process.env.DEADBOLT_VOLATILE}`),
  )
  .configureHelp({ showGlobalOptions: true })

// Not an option, since other users of a machine can read a command line.
const settingsOf = (command: Command): Settings => ({
  ...command.optsWithGlobals<Settings>(),
  redisUrl: process.env.REDIS_URL,
})

async function serve(settings: Settings): Promise<void> {
  const stopping = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve))
  const { startServer } = await import('./server.js')
  const server = await startServer(settings, log)
  log.info({ signal: await stopping }, 'stopping')
  setTimeout(() => process.exit(1), STOP_MS).unref()
  await server.stop()
  log.info('stopped')
}

const isMissing = ({ redisUrl, database }: Settings): boolean => !redisUrl && !existsSync(database)

async function operate(work: (store: Store) => Promise<string>): Promise<void> {
  const settings = settingsOf(program)
  // Or a slip would ban from, or back up, a new and empty board, and seem to have worked.
  if (isMissing(settings))
    throw new Error(`there is no board at ${settings.database}: give the server's --database or REDIS_URL`)
  const store = await openStore(settings, log)
  console.log(await work(store))
  store.database.close()
}

program
  .command('serve')
  .description('serve the game, with the board under /api')
  .addOption(setting('--host <address>', 'the address to listen on', String))
  .addOption(setting('--port <number>', 'the port to listen on', whole(0, 65_535)))
  .addOption(setting('--game <folder>', "the game's production build"))
  .addOption(
    setting(
      '--trust-proxy <addresses>',
      'whose X-Forwarded-For to believe, such as loopback,10.0.0.0/8',
      list,
    ),
  )
  .addOption(setting('--origins <origins>', 'other sites whose pages may use the board', origins))
  .addOption(setting('--frame-ancestors <origins>', 'other sites that may show the game in a frame', origins))
  .addOption(setting('--players-per-address <number>', 'how many may share an address', whole(1, 1e9)))
  .addOption(setting('--workers <number>', 'threads that verify runs', whole(1, 256)))
  .addOption(setting('--queue <number>', 'runs that may wait for a thread', whole(1, 100_000)))
  .addOption(setting('--time-limit <ms>', 'of processor time, for verifying one run', whole(1, 3_600_000)))
  .action((_, command) => serve(settingsOf(command)))
program
  .command('top')
  .description('list the best players of each board, with their ids')
  .argument('[rows]', 'how many', whole(1, 1000), 20)
  .action((rows) => operate((store) => top(store, rows)))
program
  .command('remove')
  .description("delete a player's scores, name and replays")
  .addArgument(playerId)
  .action((id) => operate((store) => remove(store, id)))
program
  .command('ban')
  .description('remove a player, and refuse their runs from now on')
  .addArgument(playerId)
  .action((id) => operate((store) => ban(store, id)))
program
  .command('unban')
  .description('lift a ban')
  .addArgument(playerId)
  .action((id) => operate((store) => unban(store, id)))
program
  .command('bans')
  .description('list the latest 1,000 bans')
  .action(() => operate(listBans))
program
  .command('backup')
  .description('write the boards and the bans to a new file')
  .argument('<file>', 'where to write it', filled)
  .action((file) => operate((store) => backUp(store, file)))
program
  .command('restore')
  .description('put a backup in place of the boards and the bans')
  .argument('<file>', 'the backup', existingFile)
  .option('--replace', 'even if they are not empty', false)
  .action(async (file, { replace }) => {
    const settings = settingsOf(program)
    if (isMissing(settings)) console.log(await restoreIntoNewFile(settings, file, log))
    else await operate((store) => restore(store, file, replace))
  })

// The message alone: the rest of an error can hold the Redis password.
await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`))
