import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks'
import fc from 'fast-check'
import { afterEach, beforeAll, expect, test, vi } from 'vitest'
import { profile } from '../cabinet.js'
import { boardServer, end, enterName, NOON, open } from './online-player.js'

const ON_ITS_WAY = /CHECKING IT|SCORE WAITS|(?:ONLINE|STILL) #/
const keyOf = ({ seed, inputs }) => `${seed} ${JSON.stringify(inputs)}`

/** Tells which tab a timer or a request is from, so that those of a closed tab can come to nothing. */
const currentTab = new AsyncLocalStorage()
function whileOpen(callback) {
  const tab = currentTab.getStore()
  return AsyncResource.bind((...args) => tab?.isClosed || callback(...args))
}

/** One player with two tabs, a server that comes and goes, and all that the screens have told the player. */
class World {
  home = profile()
  server = boardServer()
  network = 'up'
  /** A stalled server does these in the end, even if nobody is waiting any more. */
  stalled = []
  tabs = []
  /** The runs that the board has taken since it last removed the player. */
  held = new Set()
  /** For each run: 'private', 'promised', 'maybe' or 'leaving'. */
  told = new Map()
  names = new Set()
  /** Its runs are refused unless it is changed in time. */
  hasRudeName = false

  constructor() {
    const { records } = this.home
    const { watch } = records
    records.watch = (watcher) => watch(whileOpen(watcher))

    vi.useFakeTimers({ now: NOON, toFake: ['Date', 'setTimeout', 'clearTimeout'] })
    const { setTimeout } = globalThis
    vi.stubGlobal('setTimeout', (callback, ...rest) => setTimeout(whileOpen(callback), ...rest))
    vi.spyOn(Math, 'random').mockReturnValue(0.5)
    vi.stubGlobal('fetch', (url, init) => this.fetch(url, init))
  }

  fetch(url, { signal: _, ...init }) {
    return new Promise((resolve, reject) => {
      if (this.network === 'down') return reject(new TypeError('fetch failed'))
      const reply = whileOpen(resolve)
      const answer = () => currentTab.exit(() => this.serve(url, init)).then(reply)
      setTimeout(reject, 30_000, new DOMException('timed out', 'TimeoutError'))
      if (this.network === 'stalled') this.stalled.push(answer)
      else answer()
    })
  }

  async serve(url, init) {
    const response = await this.server.handle(new Request(url, init))
    const { board, data } = JSON.parse(init.body ?? '{}')
    if (response.ok && board === 'heist') {
      if (url.endsWith('/submit')) this.held.add(keyOf(data))
      if (url.endsWith('/remove')) this.held.clear()
    }
    return response
  }

  async pass(ms) {
    await vi.advanceTimersByTimeAsync(ms)
    for (let turn = 0; turn < 4; turn++) await new Promise(setImmediate)
  }

  async load(index) {
    if (this.tabs[index]) this.tabs[index].isClosed = true
    const tab = {}
    this.tabs[index] = tab
    tab.cabinet = await currentTab.run(tab, () => open(this.home))
  }

  async setNetwork(network) {
    while (network !== 'stalled' && this.stalled.length > 0) await this.stalled.shift()()
    this.network = network
  }

  async read(cabinet) {
    await this.pass(10)
    await cabinet.settle()
    return cabinet.app.summary
  }

  /** Whether the screen offered it. */
  async pick(cabinet, ...labels) {
    const item = cabinet.screen.menu?.items.find(({ label }) => labels.includes(label))
    if (cabinet.app.notice) await cabinet.press('tap')
    if (item) await cabinet.pick(item.id)
    await this.read(cabinet)
    return Boolean(item)
  }

  async openSettings(cabinet) {
    cabinet.app.go({ to: 'title' })
    for (const label of ['SETTINGS', 'ONLINE']) await this.pick(cabinet, label)
    expect(cabinet.screenName).toBe('online')
  }

  /** Goes through the question and the name, if they are showing. It never waits for SAVING to end. */
  async answer(cabinet, { agrees, name }) {
    if (cabinet.screenName === 'join')
      await this.pick(cabinet, agrees ? 'YES, CHOOSE A NAME' : 'NO, STAY OFFLINE')
    if (cabinet.screenName !== 'online-name') return
    await enterName(cabinet, name)
    const said = await this.read(cabinet)
    if (!/(?:Not that name|Try later).*Your online name/.test(said)) {
      this.names.add(name)
      this.hasRudeName = name === 'RUDE'
    }
    if (cabinet.screenName === 'online-name') await cabinet.press({ action: 'back', code: 'Escape' })
  }

  async believe(cabinet, key) {
    const said = await this.read(cabinet)
    if (ON_ITS_WAY.test(said)) this.told.set(key, this.hasRudeName ? 'maybe' : 'promised')
  }

  retell(change) {
    for (const [key, told] of this.told) this.told.set(key, change(told, this.held.has(key)))
  }

  async do({ act, tab: index, ...choices }) {
    if (!this.tabs[index]) await this.load(index)
    const tab = this.tabs[index]
    await currentTab.run(tab, () => ACTS[act](this, tab.cabinet, { index, ...choices }))
    await this.pass(1000)
    await this.check()
  }

  async check() {
    for (const key of this.held) expect(this.told.get(key), 'a run on the board').not.toBe('private')
    for (const { name } of await this.rows()) expect([...this.names], 'names that were given').toContain(name)
  }

  async rows() {
    return [...(await this.server.daily.top()).entries, ...(await this.server.heist.top()).entries]
  }

  /** With the server back, and time to reach it. */
  async checkAtRest() {
    await this.setNetwork('up')
    for (let turn = 0; turn < 6; turn++) await this.pass(31_000)
    await this.check()
    for (const [key, told] of this.told)
      if (told !== 'maybe') expect(this.held.has(key), `a run that is ${told}`).toBe(told === 'promised')
    const [{ cabinet }] = this.tabs.filter(Boolean)
    await this.openSettings(cabinet)
    const shown = cabinet.screen.menu.items.find(({ label }) => label === 'NAME')?.value
    for (const { name } of shown ? await this.rows() : []) expect(name, 'the name in Settings').toBe(shown)
    if (this.held.size > 0) expect(await this.pick(cabinet, 'REMOVE MY SCORES')).toBe(true)
  }
}

const ACTS = {
  async play(world, cabinet, choices) {
    cabinet.app.go(choices.isDaily ? { to: 'daily' } : { to: 'play', players: 1 })
    // Each is longer than the last, so that no two are alike.
    cabinet.playTo(1)
    cabinet.wait(world.told.size + 1)
    await end(cabinet)
    await world.read(cabinet)
    await world.answer(cabinet, choices)
    const key = keyOf(cabinet.screen.outcome.recording)
    expect(world.told.has(key)).toBe(false)
    world.told.set(key, 'private')
    await world.believe(cabinet, key)
  },

  async putOnline(world, cabinet, choices) {
    const recording = cabinet.screen.outcome?.recording
    if (!recording) return
    await world.pick(cabinet, 'SHARE & RANKS')
    if (await world.pick(cabinet, 'PUT IT ONLINE', 'TRY ANOTHER NAME')) {
      await world.answer(cabinet, choices)
      await world.believe(cabinet, keyOf(recording))
    }
    await world.pick(cabinet, 'BACK')
  },

  async switchSending(world, cabinet, choices) {
    await world.openSettings(cabinet)
    if (cabinet.app.summary.includes('SEND MY RUNS, ON'))
      world.retell((told, isHeld) => (told === 'promised' && !isHeld ? 'maybe' : told))
    await world.pick(cabinet, 'SEND MY RUNS')
    await world.answer(cabinet, choices)
  },

  async rename(world, cabinet, choices) {
    await world.openSettings(cabinet)
    await world.pick(cabinet, 'NAME')
    await world.answer(cabinet, choices)
  },

  async remove(world, cabinet) {
    await world.openSettings(cabinet)
    if (!(await world.pick(cabinet, 'REMOVE MY SCORES'))) return
    await world.pick(cabinet, 'YES, REMOVE THEM')
    const said = cabinet.app.summary
    if (said.includes('off the board')) expect(await world.rows()).toEqual([])
    else expect(said, 'a removal that is not done').toMatch(/REMOVING|REMOVAL WAITS|may still be on/)
    const now = said.includes('may still be on') ? 'maybe' : 'leaving'
    world.retell((told) => (told === 'private' ? told : now))
  },

  async operatorRemoves(world, cabinet) {
    world.retell((told, isHeld) => (isHeld ? 'private' : told === 'promised' ? 'maybe' : told))
    world.held.clear()
    for (const board of [world.server.daily, world.server.heist])
      await board.remove(cabinet.app.services.online.player)
  },

  reload: (world, _, { index }) => world.load(index),
  wait: (world) => world.pass(31_000),
  up: (world) => world.setNetwork('up'),
  down: (world) => world.setNetwork('down'),
  stalled: (world) => world.setNetwork('stalled'),
}

async function live(steps) {
  const world = new World()
  try {
    for (const step of steps) await world.do({ tab: 0, agrees: true, name: 'ADA', ...step })
    await world.checkAtRest()
  } finally {
    vi.unstubAllGlobals().useRealTimers()
  }
}

// The online screens are loaded on first use, which takes real time.
beforeAll(async () => {
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('fetch failed')))
  const cabinet = await open()
  cabinet.app.go({ to: 'online' })
  await vi.waitUntil(() => cabinet.screenName === 'online', 20_000)
  vi.unstubAllGlobals()
})
afterEach(() => vi.restoreAllMocks())

test.each([
  ['a run made with sending off stays private', 'switchSending switchSending play remove play putOnline'],
  ['leaving a join that is saving does as the screen says', 'stalled play up'],
  ['a rename sends no run', 'play operatorRemoves reload rename'],
  ['a removal outlasts a reload', 'play stalled remove down reload'],
])('%s', (_, acts) => live(acts.split(' ').map((act) => ({ act, isDaily: true }))))

test('a run that waits in a second tab does not bring back an old name', () =>
  live([
    ...['switchSending', 'down', 'play', 'wait', 'wait'].map((act) => ({ act })),
    { act: 'reload', tab: 1 },
    { act: 'up' },
    { act: 'rename', name: 'EVE' },
  ]))

test('the board holds the runs and the name that the player was told of, and no others', async () => {
  const step = fc.record({
    act: fc.constantFrom(...Object.keys(ACTS), 'play', 'play', 'putOnline', 'switchSending'),
    tab: fc.constantFrom(0, 0, 1),
    isDaily: fc.boolean(),
    agrees: fc.constantFrom(true, true, true, false),
    name: fc.constantFrom('ADA', 'EVE', 'BO', 'RUDE'),
  })
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 24, size: 'max' }), live), {
    seed: 1,
    numRuns: 60,
  })
})
