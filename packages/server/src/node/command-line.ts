import { Argument, Command, Option } from 'commander'
import type { Scope } from '../operator/commands.js'
import { apiUrl, existingFile, filled, list, origins, playerId, whole } from './arguments.js'
import { backUp } from './backup/back-up.js'
import { restore } from './backup/restore.js'
import { createLog } from './log.js'
import { type OperatorSettings, operate } from './operate.js'
import { serve } from './server.js'
import { DEFAULTS, type ServeOptions, settingsOf } from './settings.js'

/** A stop that takes longer is given up. What was not answered stays with its players, who send it again. */
const STOP_MS = 60_000

/** What makes the command line one game's own. */
export interface CommandLineOptions {
  /** The program's, in its help. Default: `'retro-server'`. */
  name?: string
  /** With it, the commands take no boards file. */
  boardsFile?: string
  /** What the names of its variables begin with. Default: `'RETRO_'`. */
  prefix?: string
  /** What holds unless a flag or a variable says otherwise. */
  defaults?: ServeOptions
}

async function serveUntilSignal(boardsFile: string, options: ServeOptions): Promise<void> {
  const stopping = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve))
  const server = await serve(boardsFile, options)
  const log = createLog(options.log)
  log.info({ signal: await stopping }, 'stopping')
  setTimeout(() => process.exit(1), STOP_MS)
  await server.stop()
  log.info({}, 'stopped')
}

/** Does what the process's arguments say, as `retro-server` does. Then it ends the process, with 1 after a failure. */
export async function runCommandLine(preset: CommandLineOptions = {}): Promise<void> {
  const { name = 'retro-server', prefix = 'RETRO_' } = preset
  const defaults: Record<string, unknown> = { ...DEFAULTS, ...preset.defaults }

  /** An option with its default, which a variable can also set: `--time-limit` is `RETRO_TIME_LIMIT`. */
  function setting(flags: string, about: string, read: (text: string) => unknown = filled): Option {
    const option = new Option(flags, about).argParser(read)
    const variable = prefix + option.name().toUpperCase().replaceAll('-', '_')
    return option.env(variable).default(defaults[option.attributeName()])
  }

  const program = new Command(name)
    .description(
      'Serves online leaderboards, and looks after them. With REDIS_URL set, they are kept in Redis.',
    )
    .addOption(setting('--database <file>', 'the SQLite file, if not data/board.db beside your package.json'))
    .addOption(
      setting(
        '--url <url>',
        'work on the boards on Cloudflare, with the token in RETRO_TOKEN',
        apiUrl,
      ).conflicts('database'),
    )
    // Not a `setting`, which any value of its variable would turn on, even 0.
    .option(
      '--volatile',
      `use a Redis that may forget scores, or does not say (env: ${prefix}VOLATILE=1)`,
      /^(1|true)$/i.test(`${process.env[`${prefix}VOLATILE`]}`) || Boolean(defaults.volatile),
    )
    .configureHelp({ showGlobalOptions: true })

  /** Adds a command, whose `action` gets the arguments after the boards file, and gives what to print. */
  function command<Args extends unknown[], Flags>(
    verb: string,
    about: string,
    action: (settings: OperatorSettings & Flags, ...args: Args) => Promise<unknown>,
  ): Command {
    const added = program.command(verb).description(about)
    if (!preset.boardsFile) added.argument('<boards>', 'the boards file', existingFile)
    return added.action(async () => {
      const args = [...added.processedArgs]
      const boardsFile = preset.boardsFile ?? args.shift()
      // These are not options, since other users of a machine can read a command line.
      const { REDIS_URL: redisUrl = preset.defaults?.redisUrl, RETRO_TOKEN: token } = process.env
      const settings = settingsOf(boardsFile, { ...preset.defaults, ...added.optsWithGlobals(), redisUrl })
      const said = await action(
        { ...settings, boardsFile, token } as OperatorSettings & Flags,
        ...(args as Args),
      )
      // The boards file may have left a timer or a connection open.
      process.stdout.write(said ? `${said}\n` : '', () => process.exit(0))
    })
  }
  const id = new Argument('<id>', "the player's id, as `top` prints it").argParser(playerId)

  command('serve', 'serve the boards under /api', (settings) =>
    serveUntilSignal(settings.boardsFile, settings),
  )
    .addOption(setting('--host <address>', 'the address to listen on', String))
    .addOption(setting('--port <number>', 'the port to listen on', whole(0, 65_535)))
    .addOption(setting('--game <folder>', "the game's files, to serve too"))
    .addOption(
      setting(
        '--trust-proxy <addresses>',
        'whose X-Forwarded-For to believe, such as loopback,10.0.0.0/8',
        list,
      ),
    )
    .addOption(setting('--origins <origins>', 'other sites whose pages may use the boards', origins))
    .addOption(
      setting('--frame-ancestors <origins>', 'other sites that may show the game in a frame', origins),
    )
    .addOption(setting('--players-per-address <number>', 'how many may share an address', whole(1, 1e9)))
    .addOption(setting('--workers <number>', 'threads that verify runs', whole(1, 256)))
    .addOption(setting('--queue <number>', 'runs that may wait for a thread', whole(1, 100_000)))
    .addOption(setting('--time-limit <ms>', 'of processor time, for verifying one run', whole(1, 3_600_000)))
  command('top', 'list the best players of each board, with their ids', (settings, rows: number) =>
    operate(settings, ({ call }) => call('top', rows)),
  ).argument('[rows]', 'how many', whole(1, 1000), 20)
  command(
    'remove',
    "delete a player's scores, name and replays",
    (settings: OperatorSettings & Scope, player: string) =>
      operate(settings, ({ call }) =>
        call('remove', player, { board: settings.board, period: settings.period }),
      ),
  )
    .addArgument(id)
    .option('--board <name>', 'from this board only')
    .option('--period <period>', 'only the row of the current period of this kind, such as week')
  command('ban', 'remove a player, and refuse their runs from now on', (settings, player: string) =>
    operate(settings, ({ call }) => call('ban', player)),
  ).addArgument(id)
  command('unban', 'lift a ban', (settings, player: string) =>
    operate(settings, ({ call }) => call('unban', player)),
  ).addArgument(id)
  command('bans', 'list the latest 1,000 bans', (settings) => operate(settings, ({ call }) => call('bans')))
  command('backup', 'write the boards and the bans to a new file', backUp)
    .argument('<file>', 'where to write it', filled)
    .addHelpText(
      'after',
      `
SQLite is saved at one moment. Elsewhere, each player's rows are read together.
A backup that fails leaves no file.`,
    )
  command('restore', 'put a backup in place of the boards and the bans', restore)
    .argument('<file>', 'the backup', existingFile)
    .option('--replace', 'even if they are not empty', false)
    .addHelpText(
      'after',
      `
A board that is not in both the backup and the boards file is left alone.
If the SQLite file is damaged, first stop the server and move its folder away.`,
    )

  // The message alone: the rest of an error can hold the Redis password.
  await program.parseAsync().catch((error: Error) => program.error(`error: ${error.message}`))
}
