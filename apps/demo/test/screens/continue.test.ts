import { readFileSync } from 'node:fs'
import { verifyReplay } from '@retro/deadbolt'
import { expect, test, vi } from 'vitest'
import { Cabinet, profile } from './cabinet.js'

const isOffered = (cabinet) => cabinet.screen.menu.items.some(({ id }) => id === 'continue')

async function abandoned() {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  cabinet.playTo(700)
  return cabinet
}

async function continued(home) {
  const cabinet = await Cabinet.open(home)
  await cabinet.pick('continue')
  return cabinet
}

test('a run cut short loses under five seconds, continues paused, and still verifies', async () => {
  const first = await abandoned()
  const second = await continued(first.home)
  expect(second.screenName).toBe('paused')
  expect(first.screen.run.state.tick - second.screen.behind.run.state.tick).toBeLessThan(5 * 60)

  await second.press('pause')
  second.playTo(2000)
  await second.finish()
  expect(verifyReplay(JSON.stringify(second.rows[0].data.recording)).scores).toEqual([second.rows[0].score])
})

test('a paused run continues exactly', async () => {
  const first = await abandoned()
  await first.press('pause')
  expect((await continued(first.home)).screen.behind.run.snapshot()).toEqual(
    first.screen.behind.run.snapshot(),
  )
})

test.each([
  [1000, 2000],
  [2000, 1000],
])(
  'continued in two tabs, to %i and then %i, it keeps one row and is never offered again',
  async (...goals) => {
    const { home } = await abandoned()
    const tabs = [await continued(home), await continued(home)]
    const scores = []
    for (const [index, tab] of tabs.entries()) {
      await tab.press('pause')
      tab.playTo(goals[index])
      if (index === 1) expect(isOffered(await Cabinet.open(home))).toBe(false)
      scores.push(tab.screen.run.scores[0])
      await tab.finish()
    }
    const later = await Cabinet.open(home)
    expect(later.rows.map(({ score }) => score)).toEqual([Math.max(...scores)])
    expect(isOffered(later)).toBe(false)
  },
)

test('a new game does not wipe out an unfinished one', async () => {
  const { home } = await abandoned()
  const other = await Cabinet.open(home)
  await other.press('start')
  await other.finish()
  expect((await continued(home)).screen.behind.run.scores[0]).toBeGreaterThan(400)
})

const stored = () => JSON.parse(readFileSync(new URL('../fixtures/records-1.json', import.meta.url), 'utf8'))

test('settings, the word list and the saved run of format 1 open', async () => {
  const { app, screen } = await Cabinet.open(profile(stored()))
  const { version, ...settings } = stored().settings
  expect(app.settings).toMatchObject(settings)
  expect(app.services.shelf.words).toEqual(stored()['word-list'].words)
  expect(screen.menu.items[0].label).toBe('CONTINUE (150)')
})

test('a run saved under other rules cannot go on, but its score counts', async () => {
  const records = stored()
  records['run:unfinished'].recording.rules = 0
  const cabinet = await Cabinet.open(profile(records))
  expect([isOffered(cabinet), cabinet.rows]).toMatchObject([false, [{ name: 'ADA', score: 150 }]])
})

test('a score that the table could not save is entered at the next visit', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const home = profile()
  const full = (name) => ({ ...home.openStorage(name), put: () => Promise.reject(new Error('full')) })
  const first = await Cabinet.open({ ...home, openStorage: full })
  await first.press('start')
  first.playTo(400)
  await first.finish()
  const later = await Cabinet.open(home)
  expect([isOffered(later), later.rows]).toMatchObject([false, [{ score: first.rows[0].score }]])
})

test('false starts neither bury an unfinished run nor, however many, lose its score', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { home } = await abandoned()
  for (let starts = 0; starts < 5; starts++) {
    vi.advanceTimersByTime(1000)
    const cabinet = await Cabinet.open(home)
    expect(cabinet.screen.menu.items[0].label).toMatch(/CONTINUE \([1-9]/)
    await cabinet.press('start', 'pause')
  }
  vi.useRealTimers()
  expect((await Cabinet.open(home)).rows[0].score).toBeGreaterThan(400)
})

test('records of a later format are left as they are', async () => {
  const later = { settings: { version: 2, volume: 'loud' }, 'run:later': { version: 2 } }
  const cabinet = await Cabinet.open(profile(later))
  await cabinet.app.services.settings.change({ volume: 1 })
  await cabinet.press('start')
  await cabinet.finish()
  expect(Object.fromEntries(cabinet.home.kept)).toMatchObject(later)
})
