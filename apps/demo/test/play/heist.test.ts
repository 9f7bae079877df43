import {
  CLASSIC_RULES,
  EXPERT,
  HEIST_RULES,
  IDLE,
  inputOf,
  Pilot,
  playOut,
  record,
  recordingOf,
  steer,
  UPGRADES,
  verifyReplay,
} from '@retro/rules'
import { afterEach, expect, test, vi } from 'vitest'
import { backupText } from '../../src/backup/backup.js'
import { BREAK_TICKS } from '../../src/shell/tap-guard.js'
import { Cabinet, profile } from '../cabinet.js'

const open = (home = profile()) => Cabinet.open(home, 'heist', 'heist')
const atOffer = ({ offer }) => offer
const onFloor2 = ({ wave }) => wave === 2

/** The pilots play, and answer by number key. Returns how many ticks that took. */
function fly(cabinet, isThere) {
  const { run } = cabinet.screen
  const pilots = run.scores.map((_, player) => new Pilot(player))
  const before = cabinet.app.ticks
  while (!isThere(run.state)) {
    if (run.state.over) expect.fail('the pilot was caught')
    const inputs = pilots.map((pilot) => pilot.next(run))
    const [{ choice }] = inputs
    if (cabinet.screen.awaitsPlayers) cabinet.tick([{ action: 'fire' }])
    else cabinet.tick(choice === null ? [] : [{ code: `Digit${choice + 1}` }], inputs)
  }
  return cabinet.app.ticks - before
}

async function playUntil(isThere, players = 1) {
  const cabinet = await open()
  await cabinet.press({ code: `Digit${players}` })
  fly(cabinet, isThere)
  return [cabinet, cabinet.screen.run]
}

async function finishAs(cabinet, name) {
  await cabinet.finish()
  await cabinet.type(name)
  await cabinet.press({ code: 'Enter', action: 'start' })
}

const recordingToFloor2 = () =>
  recordingOf(
    playOut({
      rules: HEIST_RULES,
      seed: 'file',
      skills: [EXPERT],
      until: ({ state }) => onFloor2(state),
    }),
  )

afterEach(() => vi.restoreAllMocks())

test("the title's words, demo, table and game follow the mode, which is remembered", async () => {
  const cabinet = await open()
  const shown = ({ app, screen }) => [app.summary.split(' ')[1], screen.demo.run.rules, app.table.id]
  expect(shown(cabinet)).toEqual(['Heist.', HEIST_RULES, 'deadbolt-heist'])
  await cabinet.press('right')
  const later = await open(cabinet.home)
  for (const each of [cabinet, later]) expect(shown(each)).toEqual(['Classic.', CLASSIC_RULES, 'deadbolt'])
  await later.pick('heist')
  await later.pick('one')
  expect(later.screen.run.rules).toBe(HEIST_RULES)
})

test("the play route's mode and seed reach the run", async () => {
  const { app } = await Cabinet.open()
  app.go({ to: 'play', players: 1, mode: 'heist', seed: 'today' })
  expect(app.screen.run).toMatchObject({ rules: HEIST_RULES, options: { seed: 'today' } })
  expect(app.table.id).toBe('deadbolt-heist')
})

test.each([
  ['a move', steer(0, 1)],
  ['fire', steer(0, 0, true)],
])('a new heist waits at its briefing, through a pause too, until %s', async (_, input) => {
  const cabinet = await open()
  await cabinet.press('start')
  const { state } = cabinet.screen.run
  const { lives } = state
  cabinet.tick([], [steer(0, 0, true)])
  cabinet.wait(1200)
  await cabinet.press('pause')
  await cabinet.pick('resume')
  expect(cabinet.app.summary).toMatch(/Move to begin\.$/)
  expect([state.lives, state.tick < 60]).toEqual([lives, true])
  cabinet.tick([], [input])
  cabinet.wait(60)
  expect(state.tick).toBeGreaterThan(60)
})

test('a player who sets off at once is not stopped for the briefing', async () => {
  const cabinet = await open()
  await cabinet.press('start')
  cabinet.tick([], [steer(0, 1)])
  cabinet.wait(100)
  expect(cabinet.screen.run.state.tick).toBeGreaterThan(100)
})

test('a game that is ended before its briefing goes on to game over', async () => {
  const cabinet = await open()
  await cabinet.press('start')
  await cabinet.finish()
  expect(cabinet.screenName).toBe('scores')
})

test('the demo shows each kind of floor in turn', async () => {
  const cabinet = await open()
  const kinds = []
  for (let round = 0; round < 4; round++) {
    while (cabinet.screenName !== 'demo') cabinet.tick()
    kinds.push(cabinet.screen.demo.run.state.floor.kind)
    while (cabinet.screenName === 'demo') cabinet.tick()
  }
  expect(new Set(kinds).size).toBe(4)
})

test('an upgrade is taken by stick and fire, but not by presses meant for the tally', async () => {
  const [cabinet, { state }] = await playUntil(atOffer)
  const { offer } = state
  for (let tick = 0; tick < BREAK_TICKS; tick++)
    cabinet.tick([{ code: 'Digit1', isTap: true }], [steer(1, 0, tick % 2 === 0)])
  cabinet.look()
  for (const input of [IDLE, steer(0, 0, true), IDLE, steer(1, 0), IDLE]) cabinet.tick([], [input])
  const { name, description } = UPGRADES[offer.choices[offer.cursor]]
  expect([cabinet.screenName, offer.taken]).toEqual(['upgrade', null])
  expect(cabinet.app.summary).toMatch(new RegExp(`^Choose an upgrade.*Selected: ${name}`))
  cabinet.tick([], [steer(0, 0, true)])
  fly(cabinet, onFloor2)
  await cabinet.press('pause')
  expect(cabinet.screen.sheet({ layout: 'desk' }).terms).toMatchObject([{ name, text: description }])
})

test('two players take an upgrade with a shared key', async () => {
  const [cabinet, { state }] = await playUntil(atOffer, 2)
  await cabinet.answer(2)
  expect(state.offer.taken).toBe(2)
})

test('a hit stops the picture unless motion is reduced, and the recording knows nothing of it', async () => {
  const stopped = []
  for (const reducedMotion of [false, true]) {
    const cabinet = await open()
    await cabinet.app.services.settings.change({ reducedMotion })
    cabinet.tick([{ action: 'start' }])
    const { run } = cabinet.screen
    stopped.push(fly(cabinet, ({ stage }) => stage === 'lock') - run.state.tick)
    await cabinet.finish()
    expect(verifyReplay(JSON.stringify(cabinet.rows[0].data.recording)).scores).toEqual(run.scores)
  }
  expect(stopped.map(Math.sign)).toEqual([1, 0])
})

test('the music is quiet once the boss is beaten, until the Warden comes back', async () => {
  const cabinet = await open()
  const continued = { floor: 4, upgrades: ['rapid', 'shield'] }
  cabinet.app.go({ to: 'play', mode: 'heist', seed: 'heist', players: 1, continued })
  cabinet.tick([], [steer(1, 0, false)])
  fly(cabinet, ({ boss }) => boss)
  fly(cabinet, ({ boss }) => !boss)
  expect(cabinet.app.music).toEqual({ song: 'quiet' })
  for (let tick = 0; tick < 2400 && !cabinet.screen.run.state.warden; tick++) cabinet.tick([], [IDLE])
  expect(cabinet.app.music).toEqual({ song: 'boss', isUrgent: true })
})

test('the music follows the run, and stops for a pause', async () => {
  const cabinet = await open()
  expect(cabinet.app.music).toEqual({ song: 'title' })
  await cabinet.press('start')
  expect(cabinet.app.music).toEqual({ song: 'offices', isUrgent: false })
  fly(cabinet, ({ warden }) => warden)
  expect(cabinet.app.music).toEqual({ song: 'offices', isUrgent: true })
  fly(cabinet, atOffer)
  expect(cabinet.app.music).toEqual({ song: 'quiet' })
  await cabinet.press('pause')
  expect(cabinet.app.music).toBeNull()
})

test('a run is retried once, from its floor and upgrades and a score of 0, and both parts have rows', async () => {
  const [cabinet, first] = await playUntil(onFloor2)
  await finishAs(cabinet, 'ADA')
  expect(cabinet.app.summary).toMatch(/floor 2: a new high score.*Selected: PLAY AGAIN/)
  expect(cabinet.screen.menu.items[1].label).toBe('RETRY FLOOR 2')
  await cabinet.pick('retry')
  const { run } = cabinet.screen
  expect([run.scores, run.state.wave, run.state.upgrades]).toEqual([[0], 2, first.state.upgrades])

  fly(cabinet, ({ players }) => players[0].score > first.scores[0])
  await finishAs(cabinet, 'BO')
  expect(cabinet.screen.menu.items.map(({ id }) => id)).toEqual(['again', 'watch', 'leave'])
  const verified = cabinet.rows.map(({ name, data }) => [
    name,
    verifyReplay(JSON.stringify(data.recording)).scores,
  ])
  expect(Object.fromEntries(verified)).toEqual({ ADA: first.scores, BO: run.scores })
  expect(cabinet.app.services.modeTables.classic.played).toEqual([])
})

async function retried() {
  const [cabinet] = await playUntil(onFloor2)
  await finishAs(cabinet, 'ADA')
  await cabinet.pick('retry')
  return cabinet
}

async function reload({ home }) {
  home.closeTabs()
  return open(home)
}

test('a retry is saved as it begins, and goes on with no briefing', async () => {
  const cabinet = await reload(await retried())
  await cabinet.pick('continue')
  await cabinet.pick('resume')
  cabinet.wait(200)
  expect(cabinet.app.summary).toMatch(/^Floor 2/)
})

test('a retry with no points yet is not cleared away with the false starts', async () => {
  const first = await retried()
  await first.press('pause')
  const second = await reload(first)
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 1000)
  await second.pick('daily')
  await second.press('pause')
  const { savedRuns } = (await reload(second)).app.services
  expect((await savedRuns.review()).map(({ recording }) => recording.wave)).toEqual([1, 2])
})

test('an offer that is left open pauses the game, so that the run does not grow too long to keep', async () => {
  const [cabinet, { state }] = await playUntil(atOffer)
  for (const minutes of [1, 2]) {
    cabinet.wait(10 * 3600)
    expect([cabinet.screenName, Math.round((state.tick - state.stageSince) / 3600)]).toEqual([
      'paused',
      minutes,
    ])
    await cabinet.pick('resume')
  }
  await cabinet.answer(0)
  expect(state.offer.taken).toBe(0)
})

test('game over says when the table could not keep the replay, which can still be saved from there', async () => {
  const [short] = await playUntil(atOffer)
  await finishAs(short, 'ADA')
  expect(short.app.summary).not.toMatch('REPLAY TOO BIG')

  const recorder = record(HEIST_RULES, { seed: 'heist', players: 1 })
  const pilot = new Pilot()
  while (!recorder.game.run.state.offer) recorder.step(inputOf([pilot.next(recorder.game.run)]))
  for (let tick = 0; tick < 2 ** 18; tick++) recorder.step(inputOf([steer(0, tick % 2 === 0 ? -1 : 1)]))
  const cabinet = await open()
  cabinet.app.go({ to: 'resumed', id: 'long', recorder })
  await finishAs(cabinet, 'ADA')
  expect(cabinet.rows).toMatchObject([{ name: 'ADA', score: recorder.game.run.scores[0] }])
  expect(cabinet.app.summary).toMatch('REPLAY TOO BIG')
  await cabinet.pick('watch')
  await cabinet.pick('save')
  expect(JSON.parse(cabinet.downloads[0])).toEqual(recordingOf(recorder))
})

test('a backup carries the Heist table, the mode and the music to another computer', async () => {
  const [cabinet] = await playUntil(onFloor2)
  await finishAs(cabinet, 'ADA')
  await cabinet.app.services.settings.change({ mode: 'heist', music: 2 })
  for (const item of ['leave', 'settings', 'backup']) await cabinet.pick(item)
  const other = await Cabinet.open()
  await other.drop(cabinet.downloads[0])
  await other.pick('yes')
  expect([other.rows, other.app.settings.music]).toEqual([cabinet.rows, 2])
})

test('in a file of scores, a row with a Heist replay joins the Heist table', async () => {
  const cabinet = await open()
  const rows = [
    { name: 'NEW', score: 9000, data: { recording: recordingToFloor2() } },
    { name: 'OLD', score: 9000 },
  ]
  await cabinet.drop(JSON.stringify(rows))
  await cabinet.pick('yes')
  const { heist, classic } = cabinet.app.services.modeTables
  expect([heist.played, classic.played]).toMatchObject([[{ name: 'NEW' }], [{ name: 'OLD' }]])
})

/** Makes every slice of work run out of time at once. */
function slowComputer() {
  let now = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000))
}

test('a long saved run loads over many ticks, keeps its lock, and resumes where it was', async () => {
  const [cabinet, run] = await playUntil(onFloor2)
  await cabinet.press('pause')
  const other = await open()
  await other.drop(backupText({ runs: await cabinet.app.services.savedRuns.review() }))
  await other.pick('yes')
  await other.press('tap')
  const rival = await open(other.home)

  slowComputer()
  other.tick([{ action: 'start' }])
  await vi.waitUntil(() => other.screenName === 'loading', { interval: 1 })
  other.tick([{ action: 'start' }])
  expect(other.screenName).toBe('loading')
  await other.settle()
  expect(other.screen.behind.run.snapshot()).toEqual(run.snapshot())
  await rival.pick('continue')
  expect(rival.app.notice).toMatch('open in another tab')
})

test('a long replay is checked over many ticks, and one that lies is refused', async () => {
  const recording = recordingToFloor2()
  const cabinet = await open()
  slowComputer()
  await cabinet.drop(JSON.stringify({ ...recording, scores: [1] }))
  expect([cabinet.screenName, cabinet.app.notice]).toEqual(['title', expect.stringMatching('claims 1 ')])
  await cabinet.drop(JSON.stringify(recording))
  await cabinet.press({ seek: 1 })
  expect([cabinet.screenName, cabinet.screen.playback.game.run.scores]).toEqual(['replay', recording.scores])
})

test('the player who is left without a life is said to wait for one', async () => {
  const cabinet = await open()
  await cabinet.press({ code: 'Digit2' })
  const { run } = cabinet.screen
  cabinet.tick([], [steer(0, 1)])
  const saidAt = new Set()
  while (!run.state.over) {
    cabinet.tick()
    if (/Player \d waits for an extra life/.test(cabinet.app.summary)) saidAt.add(run.state.lives)
  }
  expect([...saidAt]).toEqual([1])
})
