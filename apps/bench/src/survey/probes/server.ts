import { execFile } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { startWorker } from '@retro/core/testing/start-worker'
import type { OnlineBoard, OnlineScore } from '@retro/highscores/client'
import type * as server from '@retro/server'
import type * as node from '@retro/server/node'
import { build } from 'esbuild'
import { COUNTER_RULES, record } from '../counter-game.js'
import { PLAYERS_PER_ADDRESS, USUAL_CROWD } from '../hosted/boards.js'
import { grows, listOf, nothing, type Probe, type Retro, same, times } from '../probe.js'

export type ServerModules = typeof server & typeof node
type Modules = Retro & ServerModules

const COMMAND = fileURLToPath(new URL('../../../../../packages/server/bin.js', import.meta.url))
const OPTIONS = { port: 0, playersPerAddress: PLAYERS_PER_ADDRESS, log: { write: nothing } }

/** A new player each time, as one player's points would run out. */
async function rankNewPlayer(
  { connect, memory }: Retro,
  url: string,
  board: string,
  scoreOf: (player: string) => OnlineScore,
): Promise<OnlineBoard> {
  const online = await connect({ url, board, storage: memory() })
  const sent = await online.submit(scoreOf(online.player))
  if (sent.status !== 'ranked') throw new Error(`the score got ${JSON.stringify(sent)}`)
  return online
}

async function fillBoard(retro: Retro, url: string, players: number): Promise<OnlineBoard> {
  const join = (score: number): Promise<OnlineBoard> =>
    rankNewPlayer(retro, url, `${players}`, () => ({ name: 'ADA', score }))
  for (let player = 1; player < players; player++) await join(player % 50)
  return join(0)
}

function hostProbes(retro: Retro, host: string, url: string): Probe[] {
  const crowds = new Map<number, OnlineBoard>()
  async function crowdOf(players: number): Promise<OnlineBoard> {
    crowds.set(players, crowds.get(players) ?? (await fillBoard(retro, url, players)))
    return crowds.get(players) as OnlineBoard
  }
  function senderOfRuns(steps: number): () => Promise<OnlineBoard> {
    const replay = record(retro, steps).replay()
    return () =>
      rankNewPlayer(retro, url, 'checked', (player) => ({
        name: 'BO',
        score: 1,
        data: { ...replay, player },
      }))
  }
  return [
    grows(`${host}: check and rank a run`, 3000, senderOfRuns),
    grows(`${host}: fetch a ghost`, 3000, async (steps) => {
      const online = await senderOfRuns(steps)()
      return () => online.get(online.player)
    }),
    same(`${host}: the rows around the last player`, USUAL_CROWD, async (players) => {
      const online = await crowdOf(players)
      return () => online.around()
    }),
    grows(`${host}: a long page`, 100, async (limit) => {
      const online = await crowdOf(USUAL_CROWD * 10)
      return () => online.top({ limit })
    }),
    grows(`${host}: many friends`, 100, async (count) => {
      const online = await crowdOf(USUAL_CROWD * 10)
      const friends = (await online.top({ limit: count })).entries.map(({ player }) => player)
      return () => online.among(friends)
    }),
    same(`${host}: a new player, with a name of look-alike letters`, USUAL_CROWD, async (players) => {
      await crowdOf(players)
      return () => rankNewPlayer(retro, url, `${players}`, () => ({ name: 'ÅÅ1l1|Ⓐ', score: 1 }))
    }),
  ]
}

function programProbes(retro: Modules, boardsFile: string, newPath: () => string): Probe[] {
  return [
    grows('replayed', 10_000, (steps) => {
      const accept = retro.replayed(COUNTER_RULES, { options: () => true })
      const data = { ...record(retro, steps).replay(), player: 'p' }
      return () => accept({ player: 'p', data, today: retro.periodAt('day') })
    }),
    grows('serve: start and stop, with a game of many files', 100, (files) => {
      const game = newPath()
      mkdirSync(game)
      writeFileSync(join(game, 'index.html'), '<!doctype html>')
      times(files, (file) => writeFileSync(join(game, `${file}.js`), `${listOf(2000, Math.random)}`))
      return async () => (await retro.serve(boardsFile, { ...OPTIONS, game, database: newPath() })).stop()
    }),
    grows('retro-server backup and restore', USUAL_CROWD, async (players) => {
      const database = newPath()
      const running = await retro.serve(boardsFile, { ...OPTIONS, database })
      await fillBoard(retro, `${running.url}api`, players).finally(running.stop)
      const command = (...args: string[]): Promise<unknown> =>
        promisify(execFile)(process.execPath, [COMMAND, ...args, '--database', database])
      return async () => {
        const backup = newPath()
        await command('backup', boardsFile, backup)
        await command('restore', boardsFile, backup, '--replace')
      }
    }),
  ]
}

/** Starts @retro/server on Node and under Miniflare, for as long as `use` takes. */
export async function withServerProbes<Result>(
  retro: Modules,
  use: (probes: Probe[]) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'retro-survey-'))
  const boardsFile = join(folder, 'boards.mjs')
  const entry = fileURLToPath(new URL('../hosted/boards.ts', import.meta.url))
  await build({ entryPoints: [entry], bundle: true, format: 'esm', outfile: boardsFile })
  const onNode = await retro.serve(boardsFile, { ...OPTIONS, database: join(folder, 'board.db') })
  const onCloudflare = await startWorker(new URL('../hosted/worker.ts', import.meta.url), 'Boards')
  try {
    return await use([
      ...programProbes(retro, boardsFile, () => join(folder, crypto.randomUUID())),
      ...hostProbes(retro, 'Node', `${onNode.url}api`),
      ...hostProbes(retro, 'Miniflare', `${await onCloudflare.ready}api`),
    ])
  } finally {
    await Promise.all([onNode.stop(), onCloudflare.dispose()])
    rmSync(folder, { recursive: true })
  }
}
