export { type CommandLineOptions, runCommandLine } from './node/command-line.js'
export type { GameHosting } from './node/game-files/game-hosting.js'
export { type RunningServer, serve } from './node/server.js'
export type { ServeOptions } from './node/settings.js'
