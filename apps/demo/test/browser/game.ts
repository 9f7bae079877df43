import { readFileSync } from 'node:fs'
import { test as base, expect } from '@playwright/test'
import { recordingOf } from '@retro/rules'
import { backupText } from '../../src/backup/backup.js'
import { BREAK_TICKS } from '../../src/shell/tap-guard.js'
import { openWithClockPaused } from '../../tools/piloted-keys.js'
import { serveBuild } from '../../tools/serve-build.js'

/** The game as a player meets it: keys go in, and the screen's name and the live region come out. */
export class Game {
  constructor(page, site, frame = page) {
    this.page = page
    this.site = site
    this.frame = frame
  }

  async open(query = '?seed=54&inspect', mode = 'Classic') {
    await this.page.goto(this.site.url + query)
    await this.shows('title')
    await this.chooseMode(mode)
  }

  /** From here on the game moves only when the test lets ticks pass, however slow the machine. */
  async openWithClock(mode = 'Classic') {
    await openWithClockPaused(this.page, this.site.url, '54')
    this.isClockPaused = true
    await this.chooseMode(mode)
  }

  async chooseMode(mode) {
    if (!(await this.announcer.textContent()).includes(`${mode}.`)) await this.press('ArrowRight')
    await this.says(`${mode}.`)
  }

  /** Lets a second pass, after putting away any page that waits for the player. */
  async secondPasses() {
    if ((await this.announcer.textContent()).includes('to go on.')) await this.press('Enter')
    await this.step(60)
  }

  clockRunsUntil(screen) {
    return expect.poll(() => this.secondPasses().then(() => this.screen())).toBe(screen)
  }

  clockRunsUntilSaid(text) {
    return expect.poll(() => this.secondPasses().then(() => this.announcer.textContent())).toContain(text)
  }

  /** Brings a run that was played in Node to the page as a saved game, and continues it. */
  async takeOver(recorder) {
    await this.openWithClock()
    const run = { id: 'run', status: 'playing', savedAt: 1, recording: recordingOf(recorder) }
    await this.drop(backupText({ runs: [run] }))
    await this.clockRunsUntil('import')
    await this.press('Enter')
    await this.clockRunsUntilSaid('Imported.')
    await this.press('Space')
    await this.breathe()
    await this.pick('CONTINUE')
    await this.clockRunsUntil('paused')
    await this.pick('RESUME')
  }

  /** Gives a function that puts fingers down at points, moves them or lifts them. */
  async fingers() {
    const cdp = await this.page.context().newCDPSession(this.page)
    return async (type, ...points) => {
      await cdp.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      })
      await this.ticksPass()
    }
  }

  async resumeClock() {
    this.isClockPaused = false
    await this.page.clock.resume()
  }

  get announcer() {
    return this.frame.locator('#announcer')
  }

  screen() {
    return this.frame.locator('body').getAttribute('data-screen')
  }

  shows(screen, timeout = 15_000) {
    return expect(this.frame.locator('body')).toHaveAttribute('data-screen', screen, { timeout })
  }

  says(text, timeout = 15_000) {
    return expect(this.announcer).toContainText(text, { timeout })
  }

  /** Each press gets frames of its own, as a person's would. */
  async press(...keys) {
    for (const key of keys) {
      await this.look()
      await this.page.keyboard.press(key)
      await this.ticksPass()
    }
  }

  /** Leaves the break that a choice waits for, if it came unasked. */
  async look() {
    while (await this.frame.locator('#sheets.waiting').count()) await this.ticksPass()
  }

  ticksPass() {
    if (this.isClockPaused) return this.page.clock.runFor(50)
    return this.frame.locator('body').evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame)
    })
  }

  /** Runs ticks without waiting for them, on a page opened with `?inspect`. */
  async step(ticks) {
    await this.frame.locator('body').evaluate((_, ticks) => {
      for (let tick = 0; tick < ticks; tick++) deadbolt.loop.update(1000 / 60)
    }, ticks)
    await this.ticksPass()
  }

  /** Taps that run on from one screen into the next are dropped, so this leaves a gap. */
  breathe() {
    return this.step(30)
  }

  /** Moves down a menu to the item, and picks it. */
  async pick(label, press = (key) => this.press(key)) {
    for (let moves = 0; !(await this.announcer.textContent()).includes(`Selected: ${label}`); moves++) {
      expect(moves, `a menu item "${label}"`).toBeLessThan(15)
      await press('ArrowDown')
    }
    await press('Enter')
  }

  /** The pilot plays until the score makes the table, with no waiting, on a page opened with `?inspect`. */
  async score() {
    await this.frame.locator('body').evaluate(() => {
      const { app, Pilot } = deadbolt
      const { run } = app.screen
      const pilot = new Pilot()
      while (run.scores[0] <= app.table.rows.at(-1).score && !run.state.over) {
        const input = pilot.next(run)
        app.tick({ presses: [], device: 'keyboard', pads: 0, inputFor: () => input })
      }
    })
    // A run is saved every two seconds.
    await this.step(120)
  }

  async endGame() {
    if ((await this.screen()) !== 'paused') await this.press('Escape')
    await this.pick('END GAME')
    await this.pick('YES')
    await this.shows('tally')
    await this.press('Space')
  }

  /** Waits for the lock to listen. Gives its words as the live region does, and which of them fit the clue. */
  async puzzle() {
    await this.says('Which word is')
    await this.step(BREAK_TICKS)
    const [, letters, list] = (await this.announcer.textContent()).match(/Which word is (.*?)\? (.*)/)
    const clue = new RegExp(`^${letters.replaceAll('blank', '.').replaceAll(' ', '')}$`)
    const words = [...list.matchAll(/\d: (\S+)\./g)].map(([, word]) => word)
    return {
      words,
      right: words.findIndex((word) => clue.test(word)) + 1,
      wrong: words.findIndex((word) => !clue.test(word)) + 1,
    }
  }

  /** A point of the 256 × 224 screen, in the window. */
  async point(x, y) {
    const box = await this.frame.locator('#game').boundingBox()
    return [box.x + (x / 256) * box.width, box.y + (y / 224) * box.height]
  }

  async tap(name) {
    await this.breathe()
    await this.frame.getByRole('button', { name, exact: true }).tap()
    await this.ticksPass()
  }

  async drop(contents, name = 'file.json') {
    const dataTransfer = await this.page.evaluateHandle(
      ([bytes, name]) => {
        const transfer = new DataTransfer()
        transfer.items.add(new File([new Uint8Array(bytes)], name))
        return transfer
      },
      [[...Buffer.from(contents)], name],
    )
    await this.page.dispatchEvent('#game', 'drop', { dataTransfer })
  }

  /** Gives a file to the chooser that `open` opens. */
  async choose(open, contents, name = 'file.json') {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), open()])
    await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) })
  }

  /** The text of the file that `save` saves. */
  async download(save) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), save()])
    return readFileSync(await download.path(), 'utf8')
  }

  /** Reads the run on a page opened with `?inspect`. */
  state() {
    return this.page.evaluate(() => {
      const { screen } = deadbolt.app
      return (screen.run ?? screen.behind?.run ?? screen.playback.game.run).state
    })
  }

  /** The colours in a screenshot of the canvas, which is what a player really sees. */
  async colours() {
    const png = await this.frame.locator('#game').screenshot()
    return this.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
        context.drawImage(image, 0, 0)
        const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer)
        return [...new Set(pixels)].map(
          (abgr) => ((abgr & 0xff) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 0xff),
        )
      },
      [...png],
    )
  }
}

/** Every test also fails on an uncaught error, a policy violation or a request to another host. */
export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serveBuild()
      await use(site)
      site.close()
    },
    { scope: 'worker' },
  ],
  game: async ({ page, context, site }, use) => {
    const faults = []
    context.on('weberror', (error) => faults.push(error.error().message))
    context.on(
      'console',
      (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
    )
    context.on(
      'request',
      (request) => new URL(request.url()).origin !== new URL(site.url).origin && faults.push(request.url()),
    )
    await use(new Game(page, site))
    expect(faults).toEqual([])
  },
})
