// What `pnpm start` runs: the game's development server, with the board in it.
import { fileURLToPath } from 'node:url'
import { mergeConfig } from 'vite'
import game from '../demo/vite.config.js'
import { board } from './dist/vite-plugin.js'

export default mergeConfig(game, {
  root: fileURLToPath(new URL('../demo', import.meta.url)),
  plugins: [board()],
})
