// A user's program, which the rehearsal runs on the installed packages. It uses every entry point.
import { HighScores, memory, type ScoreStorage } from '@retro/highscores'
import { connect } from '@retro/highscores/client'
import { directory } from '@retro/highscores/directory'
import { durableRanks } from '@retro/highscores/durable-object'
import { indexedDb } from '@retro/highscores/indexeddb'
import { Leaderboard, memoryRanks } from '@retro/highscores/leaderboard'
import { type NodeRedisClient, redis, redisRanks } from '@retro/highscores/redis'
import { leaderboardHandler, Refusal, type WebRequest } from '@retro/highscores/server'
import { type SqliteDatabase, sqliteRanks } from '@retro/highscores/sqlite'
import { type StorageArea, webStorage } from '@retro/highscores/web-storage'
import { LifeManager } from '@retro/lives'
import { defineRules, Recorder, verify } from '@retro/replay'
import { berzerkRoom, generateMaze, prim, solve, toText } from '@retro/seeded-maze'
import { replayed } from '@retro/server'
import { cloudflare } from '@retro/server/cloudflare'
import { Tally } from '@retro/tally'
import { Countdown, formatTime } from '@retro/timer'

function storageArea(items = new Map<string, string>()): StorageArea {
  return {
    get length() {
      return items.size
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  }
}

function redisClient(hash = new Map<string, string>()): NodeRedisClient {
  return {
    hGetAll: async () => Object.fromEntries(hash),
    hSet: async (_key, field, value) => hash.set(field, value),
    hDel: async (_key, field) => hash.delete(field),
    eval: () => Promise.reject(new Error('this client runs no scripts')),
  }
}

/** Saves two scores, and returns the names that a second table then finds in the store. */
async function reopen(storage: ScoreStorage): Promise<string[]> {
  const writer = await HighScores.open<{ wave: number }>({ storage })
  await writer.submit({ name: 'ADA', score: 100, data: { wave: 1 } })
  await writer.submit({ name: 'BOB', score: 200, data: { wave: 2 } })
  writer.close()
  const reader = await HighScores.open({ storage })
  reader.close()
  return reader.entries.map(({ name }) => name)
}

declare const Request: new (url: string, init: object) => WebRequest

/** Sends a fair score and an unfair one through the client and the handler, and returns how each ends. */
async function playOnline(): Promise<string[]> {
  const handle = leaderboardHandler({
    boards: [new Leaderboard<{ wave: number }>({ name: 'main', store: memoryRanks() })],
    accept({ score }) {
      if (score > 100) throw new Refusal('too good')
      return { score }
    },
  })
  Object.assign(globalThis, { fetch: (url: string, init: object) => handle(new Request(url, init)) })
  const online = await connect({ url: 'http://127.0.0.1/api', board: 'main', storage: memory() })
  const results = await Promise.all([100, 101].map((score) => online.submit({ name: 'ADA', score })))
  online.close()
  return results.map(({ status }) => status)
}

/** No database is installed here, so each store shows that it reaches the one that it is given. */
function storeFailures(): Promise<unknown[]> {
  const closed = (): never => {
    throw new Error('this database is closed')
  }
  const database: SqliteDatabase = { exec: closed, prepare: closed }
  const stores = [
    sqliteRanks(database),
    redisRanks(redisClient()),
    durableRanks({ sql: { exec: closed }, transactionSync: closed }),
  ]
  return Promise.all(
    stores.map((store) => new Leaderboard({ name: 'main', store }).top().catch(({ cause }) => cause.message)),
  )
}

/** Records one throw of a dart, and returns the score that its replay earns. */
function verifiedScore(): number {
  const start = (): { result?: { score: number }; step(input: { aim: number }): void } => ({
    step({ aim }) {
      this.result = { score: aim }
    },
  })
  const darts = defineRules({ name: 'darts', input: { aim: [0, 60] }, start })
  const run = new Recorder(darts, { seed: 1 })
  run.step({ aim: 37.6 })
  return verify(darts, JSON.parse(JSON.stringify(run.replay()))).score
}

/** Judges a run as a boards file would, and asks a Worker for a page that it does not have. */
async function host(): Promise<object> {
  const rules = defineRules({
    name: 'press',
    input: { press: 'button' },
    start: () => ({
      result: undefined as { score: number } | undefined,
      step({ press }: { press: boolean }) {
        this.result = { score: Number(press) }
      },
    }),
  })
  const run = new Recorder(rules, { seed: 1, player: 'ada' })
  run.step({ press: true })
  const accept = replayed(rules)
  const judge = async (player: string) =>
    accept({ player, data: run.replay(), today: { number: 0, startsAt: 0, endsAt: 1 } })
  const { worker } = cloudflare({ boards: [{ name: 'main', accept }] })
  return {
    score: (await judge('ada')).score,
    stranger: await judge('bob').catch(({ name }) => name),
    worker: Object(await worker.fetch(new Request('http://127.0.0.1/', {}), {})).status,
  }
}

export async function play(scoreFolder: string): Promise<object> {
  const clock = new Countdown({ duration: 20_000 })
  for (let frame = 0; frame < 900; frame++) clock.update(1000 / 60)

  const lives = new LifeManager({ lives: 3 })
  lives.start()
  lives.die()

  const options = { width: 6, height: 4, seed: 'cat', algorithm: prim }
  const maze = generateMaze(options)
  const path = solve(maze, { x: 0, y: 0 }, { x: 5, y: 3 })

  const tally = new Tally({ types: [{ id: 'fast', points: 200 }] })
  tally.record(0, 'fast', { count: 2 })
  // @ts-expect-error Fails to compile if the types have decayed to `any`.
  'slow' satisfies Parameters<typeof tally.record>[1]

  return {
    clock: formatTime(clock.remaining),
    livesLeft: lives.remaining,
    sameMaze: toText(maze) === toText(generateMaze(options)),
    corners: [path?.at(0), path?.at(-1)],
    pillars: berzerkRoom(83, 49).pillars,
    points: tally.result().points,
    verified: verifiedScore(),
    online: await playOnline(),
    hosted: await host(),
    storeFailures: await storeFailures(),
    reopened: {
      memory: await reopen(memory()),
      indexedDb: await reopen(indexedDb('game')),
      webStorage: await reopen(webStorage('game', storageArea())),
      directory: await reopen(directory(scoreFolder)),
      redis: await reopen(redis(redisClient(), 'game', { volatile: true })),
    },
  }
}
