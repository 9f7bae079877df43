// A user's program, which the rehearsal runs on the installed packages. It uses every entry point.
import { HighScores, memory, type ScoreStorage } from '@retro/highscores'
import { directory } from '@retro/highscores/directory'
import { indexedDb } from '@retro/highscores/indexeddb'
import { type NodeRedisClient, redis } from '@retro/highscores/redis'
import { type StorageArea, webStorage } from '@retro/highscores/web-storage'
import { LifeManager } from '@retro/lives'
import { berzerkRoom, generateMaze, prim, solve, toText } from '@retro/seeded-maze'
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
    reopened: {
      memory: await reopen(memory()),
      indexedDb: await reopen(indexedDb('game')),
      webStorage: await reopen(webStorage('game', storageArea())),
      directory: await reopen(directory(scoreFolder)),
      redis: await reopen(redis(redisClient(), 'game', { volatile: true })),
    },
  }
}
