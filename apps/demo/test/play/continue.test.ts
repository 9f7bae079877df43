import { readFileSync } from 'node:fs'
import { HEIST_RULES, IDLE, inputOf, Pilot, record, rulesNamed, steer, verifyReplay } from '@retro/rules'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Cabinet, profile } from '../cabinet.js'

const isOffered = (cabinet) => cabinet.screen.menu.items.some(({ id }) => id === 'continue')

async function abandoned() {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  cabinet.playTo(700)
  return cabinet
}

async function continued(home) {
  home.closeTabs()
  const cabinet = await Cabinet.open(home)
  await cabinet.press('start')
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

test('a run that outgrows the longest replay keeps the last save that can be continued', async () => {
  const recorder = record(HEIST_RULES, { seed: 'long', players: 1 })
  const { run } = recorder.game
  const pilot = new Pilot()
  while (!run.state.offer) recorder.step(inputOf([pilot.next(run)]))
  const idle = inputOf([IDLE])
  while (run.state.tick < rulesNamed(HEIST_RULES).maxSteps - 60) recorder.step(idle)

  const cabinet = await Cabinet.open()
  cabinet.app.go({ to: 'resumed', id: 'long', recorder })
  await cabinet.press('pause')
  cabinet.wait(300)
  await cabinet.press('pause')
  expect(run.state.tick).toBeGreaterThan(rulesNamed(HEIST_RULES).maxSteps)
  expect(await cabinet.app.services.savedRuns.review()).toMatchObject([{ recording: { scores: run.scores } }])
})

test('one tab owns a run, and the other says so until it has been finished or closed', async () => {
  const first = await abandoned()
  const second = await Cabinet.open(first.home)
  await second.press('start')
  expect([second.screenName, second.app.notice]).toEqual([
    'title',
    expect.stringMatching('open in another tab'),
  ])
  await second.press('fire')
  await first.finish()
  await second.press('start')
  expect([second.app.notice, isOffered(second)]).toEqual([
    'That game has been finished in another tab.',
    false,
  ])
})

test('no number of other games ends the saving of one that is being played', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const first = await Cabinet.open()
  await first.press('start', 'pause')
  await first.press('pause')
  for (let starts = 0; starts < 7; starts++) {
    vi.advanceTimersByTime(1000)
    await (await Cabinet.open(first.home)).press({ code: 'Digit1' }, 'pause')
  }
  vi.advanceTimersByTime(1000)
  await first.press('pause')
  await first.press('pause')
  expect([...first.home.kept.values()].filter(({ status }) => status !== 'playing')).toEqual([])
})

test('a lost life is saved in the tick that loses it', async () => {
  const first = await Cabinet.open()
  await first.press('start')
  const { run } = first.screen
  while (!first.sounds.some(({ type }) => type === 'player-died')) first.tick([], [steer(0, -1)])
  await Promise.resolve()
  expect((await continued(first.home)).screen.behind.run.snapshot()).toEqual(run.snapshot())
})

test('Enter continues from the demo too', async () => {
  const { home } = await abandoned()
  home.closeTabs()
  const cabinet = await Cabinet.open(home)
  cabinet.wait(9 * 60)
  await cabinet.press('start')
  expect(cabinet.screenName).toBe('paused')
})

test('two tabs that change different keys at once keep both changes', async () => {
  const home = profile()
  const tabs = [await Cabinet.open(home), await Cabinet.open(home)]
  for (const tab of tabs) for (const item of ['settings', 'keys']) await tab.pick(item)
  await tabs[0].press('start')
  await tabs[1].press('down', 'start')
  tabs[0].tick([{ code: 'KeyI' }])
  await tabs[1].press({ code: 'KeyK' })
  for (const { app } of [...tabs, await Cabinet.open(home)])
    expect(app.settings.keys[0]).toMatchObject({ up: 'KeyI', down: 'KeyK' })
})

const stored = () => JSON.parse(readFileSync(new URL('../fixtures/records-1.json', import.meta.url), 'utf8'))

test('settings, the word list and the saved run of format 1 open', async () => {
  const { app, screen } = await Cabinet.open(profile(stored()))
  const { version, ...settings } = stored().settings
  expect(app.settings).toMatchObject(settings)
  expect(app.services.shelf.current.words).toEqual(stored()['word-list'].words)
  expect(screen.menu.items[0].label).toBe('CONTINUE (150)')
})

test('a run saved under other rules cannot go on, but its score counts', async () => {
  const records = stored()
  records['run:unfinished'].recording.rules = 0
  const cabinet = await Cabinet.open(profile(records))
  expect([isOffered(cabinet), cabinet.rows]).toMatchObject([false, [{ name: 'PLAYER 1', score: 150 }]])
})

test('a score that the table could not save is entered at the next visit', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {})
  const home = profile()
  const full = (name) => ({ ...home.openStorage(name), put: () => Promise.reject(new Error('full')) })
  const first = await Cabinet.open({ ...home, openStorage: full })
  await first.press('start')
  first.playTo(400)
  await first.finish()
  await first.settle()
  const later = await Cabinet.open(home)
  expect([isOffered(later), later.rows]).toMatchObject([false, [{ score: first.rows[0].score }]])
})

test('every unfinished run with points can be reached, and false starts do not pile up', async () => {
  vi.useFakeTimers({ toFake: ['Date'] })
  onTestFinished(() => vi.useRealTimers())
  const home = profile()
  for (const goal of [100, 0, 200, 0, 300, 400, 0, 500, 600, 700]) {
    vi.advanceTimersByTime(1000)
    const cabinet = await Cabinet.open(home)
    await cabinet.press({ code: 'Digit1' })
    cabinet.playTo(goal)
    await cabinet.press('pause')
    home.closeTabs()
  }
  const cabinet = await continued(home)
  const { items } = cabinet.screen.menu
  expect([cabinet.screenName, items.length - 1, cabinet.rows]).toEqual(['saved', 8, []])
  await cabinet.pick(items.at(-2).id)
  expect(cabinet.screen.behind.run.scores[0]).toBeGreaterThanOrEqual(100)
  expect(cabinet.screen.behind.run.scores[0]).toBeLessThan(300)
})

test('records of a later format are left as they are', async () => {
  const later = { settings: { version: 2, volume: 'loud' }, 'run:later': { version: 2 } }
  const cabinet = await Cabinet.open(profile(later))
  await cabinet.app.services.settings.change({ volume: 1 })
  await cabinet.press('start')
  await cabinet.finish()
  expect(Object.fromEntries(cabinet.home.kept)).toMatchObject(later)
})
