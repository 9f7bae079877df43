import { execFileSync } from 'node:child_process'
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { directory } from '../src/directory.js'
import { HighScores, memory } from '../src/index.js'
import { indexedDb } from '../src/indexeddb.js'
import { redis } from '../src/redis.js'
import { webStorage } from '../src/web-storage.js'
import { reopened, rows } from './support/faulty.js'
import { fourProcesses } from './support/four-processes.js'
import { storeSuite } from './support/store-suite.js'

/** Error codes by file. Only Windows gives these for real. */
const failures = vi.hoisted(() => new Map())
vi.mock('node:fs', async (original) => {
  const fs = await original()
  const readFile = (file, done) =>
    failures.has(file) ? done({ code: failures.get(file) }) : fs.readFile(file, done)
  return { ...fs, readFile }
})

describe('memory', () => {
  test.each(Object.keys(storeSuite))('%s', async (name) => {
    const stores = {}
    await storeSuite[name]((store) => (stores[store] ??= memory()))
  })
})

describe('directory', () => {
  let folder = ''
  beforeEach(async () => {
    folder = await mkdtemp(join(tmpdir(), 'highscores-'))
  })
  afterEach(() => rm(folder, { recursive: true }))
  const open = (path, options) => HighScores.open({ storage: directory(path), timeout: 60_000, ...options })

  /** Runs a script under a `ulimit`, with the folder as its argument, and returns the JSON that it prints. */
  function runLimited(limit, script) {
    const node = [process.execPath, '--import', 'tsx', '--input-type=module', '-e', script, folder]
    const env = { ...process.env, TSX_DISABLE_CACHE: '1' }
    return JSON.parse(execFileSync('sh', ['-c', `ulimit ${limit} && exec "$@"`, 'sh', ...node], { env }))
  }

  test.each(Object.keys(storeSuite))('%s', async (name) => {
    await storeSuite[name]((store) => directory(join(folder, Buffer.from(store).toString('hex'))))
  })

  test.each([200, 8])('four processes lose nothing from a table of %i', async (size) => {
    await fourProcesses({ folder }, directory(folder), size)
  })

  test('opening makes no folder', async () => {
    await open(join(folder, 'a', 'b'))
    expect(await readdir(folder)).toEqual([])
  })

  test('other files, and a store inside it, are neither read nor cleared', async () => {
    const files = ['.DS_Store', 'a.highscore.json.1.tmp', 'notes.txt', 'settings.json']
    for (const file of files) await writeFile(join(folder, file), '{}')
    await (await open(join(folder, 'inner'))).submit({ name: 'IN', score: 1 })
    const onProblem = vi.fn()
    const table = await open(folder, { onProblem })
    await table.submit({ name: 'ADA', score: 2 })
    expect(rows(table)).toEqual(['ADA 2'])
    await table.clear()
    const others = (await readdir(folder)).filter((file) => !file.endsWith('.highscore.json'))
    expect([rows(await open(folder)), others.sort()]).toEqual([[], [...files, 'inner'].sort()])
    expect(rows(await open(join(folder, 'inner')))).toEqual(['IN 1'])
    expect(onProblem).not.toHaveBeenCalled()
  })

  test('one record that cannot be opened does not hide the others', async () => {
    await (await open(folder)).submit({ name: 'ADA', score: 2 })
    await mkdir(join(folder, 'odd.highscore.json'))
    const onProblem = vi.fn()
    expect(rows(await open(folder, { onProblem }))).toEqual(['ADA 2'])
    expect(onProblem).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ kind: 'record' }))
  })

  test('a record edited in Notepad shows at the next refresh', async () => {
    const table = await open(folder)
    await table.submit({ name: 'ADA', score: 2 })
    const file = join(folder, (await readdir(folder))[0])
    await writeFile(file, `\ufeff${(await readFile(file, 'utf8')).replace('ADA', 'EVE')}\r\n`)
    await table.refresh()
    expect(rows(table)).toEqual(['EVE 2'])
  })

  test('a score is written once the folder can be made', async () => {
    const path = join(folder, 'scores')
    await writeFile(path, 'in the way')
    const table = await open(path, { onProblem() {} })
    expect(await table.submit({ name: 'ADA', score: 2 })).toMatchObject({ rank: 1, saved: false })
    await rm(path)
    expect(await table.refresh()).toEqual({ saved: true })
    expect(await reopened(directory(path))).toEqual(['ADA 2'])
  })

  test.each(['EPERM', 'EBUSY', 'EIO'])(
    'a file that answers %s is listed as empty, and read later',
    async (code) => {
      const storage = directory(folder)
      await Promise.all([storage.put('free', 'one'), storage.put('held', 'two')])
      failures.set(join(folder, 'held.highscore.json'), code)
      expect(Object.fromEntries(await storage.list())).toEqual({ free: 'one', held: '' })
      failures.clear()
      expect(Object.fromEntries(await storage.list())).toEqual({ free: 'one', held: 'two' })
    },
  )

  test.skipIf(process.platform === 'win32')('many stores and records need few open files', () => {
    const script = `
      import { directory } from '${new URL('../src/directory.ts', import.meta.url)}'
      const keys = Array.from({ length: 1100 }, (_, key) => String(key))
      const stores = keys.slice(0, 10).map(() => directory(process.argv[1]))
      await Promise.all(keys.map((key) => stores[key % 10].put(key, key)))
      const lists = await Promise.all(stores.map((store) => store.list()))
      await Promise.all(keys.map((key) => stores[key % 10].remove(key)))
      lists.push(await stores[0].list())
      console.log(JSON.stringify(lists.map((list) => list.filter(([key, text]) => key === text).length)))`
    expect(runLimited('-n 256', script)).toEqual([...Array(10).fill(1100), 0])
  })

  test.skipIf(process.platform === 'win32')(
    'a write that runs out of room leaves nothing behind',
    async () => {
      await (await open(folder, { size: 1 })).submit({ name: 'ADA', score: 1 })
      const before = await readdir(folder)
      const script = `
      import { HighScores } from '${new URL('../src/index.ts', import.meta.url)}'
      import { directory } from '${new URL('../src/directory.ts', import.meta.url)}'
      const table = await HighScores.open({ storage: directory(process.argv[1]), size: 1, onProblem() {} })
      console.log(JSON.stringify(await table.submit({ name: 'BO', score: 2, data: 'x'.repeat(60_000) })))`
      expect(runLimited('-f 16', script)).toMatchObject({ rank: 1, saved: false })
      expect(await readdir(folder)).toEqual(before)
    },
  )

  test('a key cannot leave the folder', async () => {
    await expect(directory(join(folder, 'scores')).put('../up', '')).rejects.toThrow(RangeError)
  })
})

test.each([
  ['indexedDb', indexedDb],
  ['webStorage', webStorage],
])('%s gives a working table where its API is missing', async (_, store) => {
  vi.stubGlobal('localStorage', undefined)
  const table = await HighScores.open({ storage: store('game'), onProblem() {} })
  expect(await table.submit({ name: 'ADA', score: 1 })).toMatchObject({ rank: 1, saved: false })
  table.close()
  vi.unstubAllGlobals()
})

test.each([
  [() => indexedDb(), 'name must be a non-empty string, got undefined'],
  [() => webStorage(''), 'name must be a non-empty string, got ""'],
  [
    () => webStorage('game', 'session'),
    'area must be a Storage or a function that returns one, got "session"',
  ],
  [() => directory(7), 'path must be a non-empty string, got 7'],
  [
    () => redis(Promise.resolve(), 'game'),
    'client must be a connected redis or ioredis client, got an object',
  ],
])('a store refuses a bad argument: %#', (make, message) => {
  expect(make).toThrow(message)
})
