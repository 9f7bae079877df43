import { match } from 'node:assert'
import { join } from 'node:path'
import { spawnServing } from '../../packages/server/testing/program.js'
import { playGuideGame, writeGuide } from '../docs/guide.js'
import { run } from '../run.js'

/** Follows the leaderboard's guide in `folder`, where the packages are installed, and then backs its board up. */
export async function tryServer(project: string): Promise<void> {
  const folder = join(project, 'guide')
  const bin = join(project, 'node_modules/@retro/server/bin.js')
  writeGuide(folder)
  const server = await spawnServing([bin, 'serve', join(folder, 'boards.js'), '--port', '0'], {})
  try {
    match(await playGuideGame(folder, server.url), /^You are number 1 today/)
  } finally {
    await server.end()
  }
  // pnpm points NODE_PATH into the checkout, where a program would find what its install left out.
  const inFolder = { cwd: folder, env: { PATH: `${process.env.PATH}` }, extendEnv: false }
  const command = (...args: string[]): Promise<string> =>
    run(join(project, 'node_modules/.bin/retro-server'), args, inFolder)
  await command('backup', 'boards.js', 'backup')
  await command('restore', 'boards.js', 'backup', '--database', 'new.db')
  match(await command('top', 'boards.js', '--database', 'new.db'), /3600 {2}ADA/)

  const fromCommonJs = `require('@retro/server/node').serve('boards.js', { port: 0 }).then(({ stop }) => stop())`
  match(
    await run(process.execPath, ['--no-experimental-require-module', '--eval', fromCommonJs], inFolder),
    /listening/,
  )
}
