import { memory } from '@retro/highscores'
import { IDLE, Pilot } from '@retro/rules'
import { Deadbolt } from '../src/deadbolt.js'
import { openStored } from '../src/services.js'

/** What a browser profile keeps between visits. */
export function profile(records = {}) {
  const kept = new Map(Object.entries(records))
  const tables = new Map()
  const locks = new Set()
  const watchers = []
  return {
    kept,
    records: {
      read: async (key) => kept.get(key),
      list: async () => [...kept],
      async update(key, change) {
        kept.set(key, structuredClone(change(kept.get(key))))
        for (const watcher of watchers) setImmediate(watcher, key)
        return true
      },
      watch: (watcher) => watchers.push(watcher),
      remove: async (key) => kept.delete(key),
    },
    openStorage: (name) => tables.get(name) ?? tables.set(name, memory()).get(name),
    storageNames: async () => [...tables.keys()],
    lock: async (name) => (locks.has(name) ? undefined : locks.add(name) && (() => locks.delete(name))),
    closeTabs: () => locks.clear(),
    persist: async () => true,
  }
}

/** A profile from a dump of its IndexedDB databases. */
export function dumpedProfile({ deadbolt, ...tables }) {
  const home = profile(deadbolt)
  for (const [database, records] of Object.entries(tables))
    for (const [key, record] of Object.entries(records))
      home.openStorage(database.split(':')[1]).put(key, record)
  return home
}

let ids = 0

/** The whole game but for its pictures and devices: one tab of it. */
export class Cabinet {
  sounds = []
  downloads = []
  reviewed = []
  device = 'keyboard'
  pads = 0

  static async open(home = profile(), seed = 'cabinet', mode = 'classic') {
    const cabinet = new Cabinet()
    cabinet.home = home
    cabinet.app = new Deadbolt(
      {
        ...(await openStored(home, { mode })),
        files: {
          save: (_, text) => cabinet.downloads.push(text),
          choose: (onChosen) => cabinet.file && onChosen(cabinet.file),
          copy: async (text) => Boolean(cabinet.downloads.push(text)),
        },
        listForm: {
          isOpen: false,
          open() {},
          close() {},
          addText: async (text) => cabinet.reviewed.push(text),
        },
        language: 'en-GB',
        address: 'https://example.test/game/',

        newId: () => `game-${ids++}`,
        newSeed: () => seed,
      },
      () => undefined,
    )
    await cabinet.settle()
    return cabinet
  }

  get screen() {
    return this.app.screen
  }

  get screenName() {
    return this.screen.name
  }

  /** The rows that players made. */
  get rows() {
    return this.app.table.rows.filter(({ isDefault }) => !isDefault)
  }

  tick(presses = [], inputs = []) {
    this.sounds.push(
      ...this.app.tick({
        presses,
        device: this.device,
        pads: this.pads,
        inputFor: (player) => inputs[player] ?? IDLE,
      }),
    )
  }

  wait(ticks) {
    for (let tick = 0; tick < ticks; tick++) this.tick()
  }

  /** Lets the stores answer. */
  async settle() {
    for (let turn = 0; turn < 3; turn++) await new Promise(setImmediate)
    do this.tick()
    while (this.screenName === 'loading')
  }

  /** Leaves the break that a choice waits for, if it came unasked. */
  look() {
    while (this.app.guard.isWaiting) this.tick()
  }

  async press(...presses) {
    for (const press of presses) {
      this.look()
      this.tick([typeof press === 'string' ? { action: press } : press])
    }
    await this.settle()
  }

  pick(item) {
    return this.press({ item, action: 'fire' })
  }

  async drop(text) {
    await this.app.open(new File([text], 'file'))
    await this.settle()
  }

  type(text) {
    return this.press(...[...text].map((char) => ({ char })))
  }

  /** The pilot plays for everyone until each score is at least this. */
  playTo(score) {
    const { run } = this.screen
    const pilots = run.scores.map((_, player) => new Pilot(player))
    while (Math.min(...run.scores) < score && !run.state.over)
      this.tick(
        this.screen.awaitsPlayers ? [{ action: 'fire' }] : [],
        pilots.map((pilot) => pilot.next(run)),
      )
  }

  /** Picks a word of the lock by its number key, once the lock is listening. */
  answer(choice) {
    return this.press({ code: `Digit${choice + 1}` })
  }

  /** Ends the game from the pause menu, and stops at its last tally. */
  async quit() {
    if (this.screenName !== 'paused') await this.press('pause')
    await this.pick('quit')
    await this.pick('yes')
  }

  async finish() {
    await this.quit()
    if (this.screenName === 'tally') await this.press('fire')
  }
}
