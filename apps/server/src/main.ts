import { runCommandLine } from '@retro/server/node'
import { BOARDS_FILE, DATABASE, GAME, HOSTING } from './hosting.js'

await runCommandLine({
  name: 'deadbolt-server',
  prefix: 'DEADBOLT_',
  boardsFile: BOARDS_FILE,
  defaults: { database: DATABASE, game: GAME, hosting: HOSTING },
})
