import { readFileSync } from 'node:fs'
import { memory } from '@retro/highscores'
import { expect, onTestFinished, test, vi } from 'vitest'
import { backupText, makeBackup } from '../../src/backup/backup.js'
import { everyTable } from '../../src/backup/belongings.js'
import { Cabinet, dumpedProfile, profile } from '../cabinet.js'

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8')
const released = () => Cabinet.open(dumpedProfile(JSON.parse(fixture('profile-63ecc34'))))
const contents = async ({ home }) => (await makeBackup((await Cabinet.open(home)).app.services)).backup
const saved = async (cabinet) => backupText(await contents(cabinet))
const PETS = { id: 'deadbolt-code-1-1', name: 'Pets', words: ['cat', 'dog', 'fish', 'hen', 'rat'] }

async function namesByTable({ home }) {
  const tables = await everyTable((await Cabinet.open(home)).app.services)
  return Object.fromEntries(tables.map(({ title, played }) => [title, played.map(({ name }) => name).join()]))
}

async function restore(cabinet, text) {
  await cabinet.drop(text)
  await cabinet.pick('yes')
  expect(cabinet.app.notice).toBe('Imported.')
  await cabinet.press('fire')
  return cabinet
}

async function withRows(cabinet, id, prefix, amount, data) {
  const rows = Array.from({ length: amount }, (_, row) => ({ name: prefix, score: 20_000 + row, data }))
  await (await cabinet.app.services.tables.open(id)).import(rows)
  return cabinet
}

test.each([
  ['what 63ecc34 stored', released],
  ['a backup of format 1', async () => restore(await Cabinet.open(), fixture('backup-1'))],
])('%s opens whole', async (_, open) => {
  const cabinet = await open()
  const { shelf, savedRuns } = cabinet.app.services
  expect(await namesByTable(cabinet)).toEqual({
    'HEIST SCORES': '',
    'CLASSIC SCORES': 'ADA',
    'CRACK THE CODE': 'BO',
    'My first list': 'DI',
    'EARLIER LIST 1': 'CY',
  })
  expect(shelf.current.words).toEqual(['february', 'château', 'because', 'friend', 'island', 'rhythm'])
  expect(cabinet.app.settings).toMatchObject({ volume: 4, reducedMotion: true, keys: [{ up: 'KeyI' }, {}] })
  expect(savedRuns.unfinished.map(({ recording }) => recording.scores)).toEqual([[50, 0], [50]])
  for (const item of ['scores', `row ${cabinet.rows[0].id}`, 'watch']) await cabinet.pick(item)
  expect(cabinet.screenName).toBe('replay')
})

test('a backup is shown before it changes anything, arrives whole, and arrives once', async () => {
  const [from, to] = [await released(), await Cabinet.open()]
  for (const item of ['settings', 'backup']) await from.pick(item)
  const before = await contents(to)
  await to.drop(from.downloads[0])
  expect(to.app.summary).toMatch(/It sets: volume.*CLASSIC SCORES: \+1 SCORE.*SAVED GAMES: \+2 GAMES/)
  await to.pick('back')
  expect(await contents(to)).toEqual(before)
  await restore(to, from.downloads[0])
  expect(await contents(to)).toEqual(await contents(from))
  await to.drop(from.downloads[0])
  expect(to.app.summary).toMatch('nothing new')
})

test("63ecc34's export imports with its replay, also after the row has been deleted", async () => {
  const cabinet = await released()
  const { rows } = cabinet
  await cabinet.app.table.remove(rows[0].id)
  expect((await restore(cabinet, fixture('export-63ecc34'))).rows).toEqual(rows)
})

test('merging keeps both full tables, both versions of an edited list, and the settings made here', async () => {
  const [from, to] = [await Cabinet.open(), await Cabinet.open()]
  for (const [cabinet, name, word, volume] of [
    [from, 'A', 'ant', 1],
    [to, 'B', 'bee', 9],
  ]) {
    await cabinet.app.services.shelf.put({ ...PETS, words: [...PETS.words, word] })
    await cabinet.app.services.settings.change({ volume })
    await withRows(await withRows(cabinet, 'deadbolt', name, 8), PETS.id, name, 1)
  }
  await restore(to, await saved(from))
  expect(await namesByTable(to)).toMatchObject({
    'HEIST SCORES': '',
    'CLASSIC SCORES': Array(8).fill('B,A').join(),
    Pets: 'B',
    'Pets (2)': 'A',
  })
  expect(to.app.settings.volume).toBe(9)

  await to.drop(await saved(from))
  for (const item of ['clashes', 'yes']) await to.pick(item)
  expect([to.app.settings.volume, to.app.services.shelf.lists.length]).toEqual([1, 2])
})

test('rows that a table has no room for are counted first', async () => {
  const cabinet = await withRows(await Cabinet.open(), 'deadbolt', 'A', 99)
  await cabinet.drop('Name,Score\nB,99999\nC,99998\nD,1')
  expect(cabinet.app.summary).toMatch(/the lowest 2 will not be kept.*\+2 SCORES/)
  await cabinet.pick('yes')
  expect(cabinet.app.table.played).toHaveLength(100)
})

test('a backup of over 10 MB imports', async () => {
  const from = await Cabinet.open()
  for (const id of ['deadbolt', 'deadbolt-code'])
    await withRows(from, id, 'A', 90, { long: 'x'.repeat(60_000) })
  const text = await saved(from)
  expect(text.length).toBeGreaterThan(10 * 2 ** 20)
  expect((await restore(await Cabinet.open(), text)).app.table.played).toHaveLength(90)
})

test.each([
  [fixture('backup-1').slice(0, 300), 'cut off'],
  [backupText({ version: 2 }), 'format 2'],
  [backupText({ settings: { volume: 'loud' } }), '"settings.volume"'],
  [backupText({ lists: [{ ...PETS, words: ['a', 'a', 'b', 'c', 'd'] }] }), '"lists.0.words"'],
  [backupText({ lists: [PETS], tables: { deadbolt: [{ name: 'A' }] } }), 'score'],
  [backupText({ tables: { other: [] } }), '"tables.other"'],
  ['Name,Score\nADA,lots', 'row 2'],
  ['PK\u0003\u0004\0', 'not plain text'],
  ['', 'empty'],
])('bad file %# changes nothing, and the message names the cause', async (text, cause) => {
  const cabinet = await Cabinet.open()
  await cabinet.drop(text)
  expect([cabinet.app.notice, cabinet.home.kept.size]).toEqual([expect.stringContaining(cause), 0])
})

test('words dropped in a run pause it and go to the form, as do words beside numbers once the player says so', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  await cabinet.drop('cat\ndog')
  await cabinet.drop('cat,1\ndog,2')
  await cabinet.pick('words')
  expect([cabinet.screenName, cabinet.reviewed]).toEqual(['paused', ['cat\ndog', 'cat,1\ndog,2']])
})

test('a list starts with an empty table, keeps it when edited, and takes it along when deleted', async () => {
  const cabinet = await Cabinet.open()
  const { shelf } = cabinet.app.services
  await shelf.put(PETS)
  for (const item of ['settings', 'words', PETS.id, 'play']) await cabinet.pick(item)
  expect(cabinet.screen.table.rows).toEqual([])
  await cabinet.answer(cabinet.screen.game.lock.state.puzzle.answer)
  await cabinet.finish()
  await shelf.put({ ...PETS, name: 'Zoo', words: [...PETS.words, 'gnu'] })
  expect(await namesByTable(cabinet)).toEqual({
    'HEIST SCORES': '',
    'CLASSIC SCORES': '',
    'CRACK THE CODE': '',
    Zoo: 'PLAYER 1',
  })

  const later = await Cabinet.open(cabinet.home)
  for (const item of ['settings', 'words', PETS.id, 'delete', 'yes']) await later.pick(item)
  expect([later.screenName, await namesByTable(later)]).toEqual([
    'lists',
    { 'HEIST SCORES': '', 'CLASSIC SCORES': '', 'CRACK THE CODE': '' },
  ])
})

test('the list of 63ecc34 stays deleted, until a backup brings it back with its scores', async () => {
  const { app, home } = await released()
  await app.services.shelf.remove(app.services.shelf.lists[0].id)
  expect((await Cabinet.open(home)).app.services.shelf.lists).toEqual([])
  const restored = await restore(await Cabinet.open(home), fixture('backup-1'))
  expect((await namesByTable(restored))['My first list']).toBe('DI')
})

test("a list's link and file carry no scores, and add it once", async () => {
  const [teacher, pupil] = [await released(), await Cabinet.open()]
  const [{ id, words }] = teacher.app.services.shelf.lists
  for (const item of ['settings', 'words', id, 'share', 'copy', 'file']) await teacher.pick(item)
  const [link, file] = teacher.downloads
  await pupil.drop(file)
  await pupil.pick('yes')
  await pupil.app.open(new URL(link).hash)
  expect([pupil.screenName, pupil.app.services.shelf.lists]).toMatchObject(['list', [{ words }]])
  expect((await namesByTable(pupil))['My first list']).toBe('')
})

test('a preview, or a score unsaved in a table that is no longer in use, holds off a new version', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const full = { ...memory(), put: () => Promise.reject(new Error('full')) }
  const cabinet = await Cabinet.open({
    ...profile(),
    openStorage: (name) => (name === PETS.id ? full : memory()),
  })
  await cabinet.drop(fixture('backup-1'))
  expect(cabinet.app.canRestart).toBe(false)
  await cabinet.pick('back')
  expect(cabinet.app.canRestart).toBe(true)
  await withRows(cabinet, PETS.id, 'A', 1)
  expect(cabinet.app.canRestart).toBe(false)
})

/** As a backup was before it had these. */
function asReleased(text) {
  const { finished, daily, ...rest } = JSON.parse(text)
  return JSON.stringify(rest)
}

/** Backups from before and after the end of one game. */
async function backupsOfAGame(hasRow) {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  cabinet.playTo(50)
  await cabinet.press('pause')
  const older = await saved(cabinet)
  await cabinet.pick('resume')
  cabinet.playTo(400)
  await cabinet.finish()
  await cabinet.type('A')
  await cabinet.press('start')
  if (!hasRow) await cabinet.app.table.remove(cabinet.rows[0].id)
  return [older, await saved(await withRows(cabinet, 'deadbolt-code', 'B', 1))]
}

test.each([
  ['has a row', true, (text) => text, 'A'],
  ['has a row, under an earlier release', true, asReleased, 'A'],
  ['has no row', false, (text) => text, ''],
])(
  'a game that ended and %s is not offered again, whichever backup is opened first',
  async (_, hasRow, asSaved, names) => {
    const backups = (await backupsOfAGame(hasRow)).map(asSaved)
    for (const [first, second] of [backups, backups.toReversed()]) {
      const cabinet = await restore(await Cabinet.open(), first)
      await cabinet.drop(second)
      await cabinet.pick('yes')
      const { app } = await Cabinet.open(cabinet.home)
      expect(app.services.savedRuns.unfinished).toEqual([])
      expect((await namesByTable(cabinet))['CLASSIC SCORES']).toBe(names)
    }
  },
)

test('a saved game that has been played further here outlasts the news that it ended', async () => {
  const [older, newer] = await backupsOfAGame(true)
  const cabinet = await restore(await Cabinet.open(), older)
  await cabinet.pick('continue')
  await cabinet.pick('resume')
  cabinet.playTo(900)
  await cabinet.press('pause')
  await restore(cabinet, newer)
  expect(cabinet.app.services.savedRuns.unfinished).toHaveLength(1)
})

test.each([
  ['a backup', 1, (text) => text],
  ["an earlier release's backup", 2500, asReleased],
])("%s brings back today's best", async (_, points, asSaved) => {
  vi.setSystemTime('2027-01-02T12:00Z')
  onTestFinished(() => vi.useRealTimers())
  const from = await Cabinet.open()
  from.app.go({ to: 'daily' })
  from.playTo(points)
  await from.finish()
  const { best } = from.app.services.daily
  const to = await restore(await Cabinet.open(), asSaved(await saved(from)))
  expect((await Cabinet.open(to.home)).app.services.daily.best).toEqual(best)
  expect(best.scores[0]).toBeGreaterThanOrEqual(points)
})
