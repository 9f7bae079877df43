import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { startRedis } from '@retro/core/testing/redis-server'
import { Leaderboard, type RankStore } from '@retro/highscores/leaderboard'
import { redisRanks } from '@retro/highscores/redis'
import { sqliteRanks } from '@retro/highscores/sqlite'
import { TICKS_PER_SECOND } from '@retro/rules'
import { Redis } from 'ioredis'
import Sqlite from 'libsql'
import { Player, paddedRun } from 'server/testing/player'
import { BARE_GAME, spawnServer } from 'server/testing/server-process'
import { Flood } from '../../../../packages/server/testing/flood.js'
import { report } from '../report.js'
import { type Entrant, type Load, read, submit } from './load.js'

const RUNS = 24
const RUN_SECONDS = 300
const ROWS = 10_000
const SECONDS = 3
const TARGET_MS = 50
const FLOOD = { seconds: 6, runners: 16, padding: 250_000 }
const ARGS = ['--game', BARE_GAME, '--workers', '1', '--trust-proxy', 'loopback']
/** The limits are counted as always, but an address with this many players never reaches them. */
const CROWDED = [...ARGS, '--players-per-address', '1000000']

const players = Array.from({ length: ROWS }, (_, index) => `${index}`.padStart(32, '0'))
const rounded = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en')

async function fill(store: RankStore): Promise<void> {
  const board = new Leaderboard({ name: 'heist', store, periods: ['all', 'week'], timeout: 60_000 })
  await Promise.all(players.map((player, index) => board.submit({ player, name: 'RIVAL', score: index * 7 })))
}

function reportReads(work: string, [, { perSecond, p99 }]: [unknown, Load, ...unknown[]]): void {
  const measured = `${rounded(perSecond)} a second, ${rounded(p99)} ms at the 99th percentile`
  report({ work, measured, target: `under ${TARGET_MS} ms`, met: p99 < TARGET_MS })
}

async function measure(
  place: string,
  processes: number,
  env: Record<string, string>,
  entrants: Entrant[],
): Promise<void> {
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(CROWDED, env)))
  const urls = servers.map(({ url }) => url)
  const both = (): [Promise<Load>, Promise<Load>] => [
    submit(urls, entrants, SECONDS),
    read(urls, players, SECONDS),
  ]
  try {
    // To warm up.
    await Promise.all(both())
    const runs = (await submit(urls, entrants, SECONDS)).perSecond / processes
    const reads = (await read(urls, players, SECONDS)).perSecond
    console.log(
      `     ${place}: ${rounded(runs)} runs verified a second for each worker, or ${rounded(reads)} reads`,
    )
    reportReads(`${place}, reads while verifying fills the workers`, await Promise.all(both()))
    if (processes === 1) return
    const kill = setTimeout((SECONDS * 1000) / 2).then(() => servers[1].end())
    reportReads('the same, with one killed halfway', await Promise.all([...both(), kill]))
  } finally {
    await Promise.all(servers.map((server) => server.end()))
  }
}

async function measureFlood(place: string, env: Record<string, string>): Promise<void> {
  const runners = Array.from({ length: FLOOD.runners }, () => {
    const caller = new Player()
    const data = paddedRun(caller.id, FLOOD.padding)
    return { caller, score: data.scores[0], data }
  })
  const flood = new Flood(players, runners)
  const { url, end } = await spawnServer(ARGS, env)
  try {
    // To warm up.
    await read([url], players, 1)
    const sent = flood.send(url, AbortSignal.timeout(FLOOD.seconds * 1000))
    reportReads(
      `${place}, reads while one address sends all that it may`,
      await Promise.all([sent, read([url], players, FLOOD.seconds)]),
    )
    console.log(
      `     its answers: ${Object.entries(flood.answers)
        .sort()
        .map(([answer, count]) => `${answer} × ${count}`)
        .join(', ')}`,
    )
  } finally {
    await end()
  }
}

export async function run(): Promise<void> {
  const entrants = Array.from({ length: RUNS }, (_, index): Entrant => {
    const player = new Player(`P${index}`)
    return { player, run: player.run(`bench ${index}`, RUN_SECONDS) }
  })
  const ticks = entrants.reduce((sum, entrant) => sum + entrant.run.steps, 0)
  console.log(`     the pilot's runs last ${rounded(ticks / RUNS / TICKS_PER_SECOND)} s on average`)

  const folder = await mkdtemp(join(tmpdir(), 'deadbolt-bench-'))
  const file = join(folder, 'board.db')
  const sqlite = new Sqlite(file)
  const redis = await startRedis('--appendfsync', 'always')
  const client = new Redis({ host: '127.0.0.1', port: redis.port })
  try {
    await Promise.all([fill(sqliteRanks(sqlite)), fill(redisRanks(client))])
    const [onSqlite, onRedis] = [
      { DEADBOLT_DATABASE: file },
      { REDIS_URL: `redis://127.0.0.1:${redis.port}` },
    ]
    await measureFlood('SQLite', onSqlite)
    await measureFlood('Redis', onRedis)
    await measure('one process on SQLite', 1, onSqlite, entrants)
    await measure('two on one Redis', 2, onRedis, entrants)
  } finally {
    sqlite.close()
    client.disconnect()
    await Promise.all([redis.dispose(), rm(folder, { recursive: true })])
  }
}
