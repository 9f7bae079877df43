import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import { expect } from '@playwright/test'
import { freePort } from '@retro/core/testing/redis-server'
import { dailySeed, dayOf } from '@retro/rules'
import { test as base, Game } from '../../../demo/test/browser/game.js'
import { flyWithKeys } from '../../../demo/tools/piloted-keys.js'
import { Player } from '../../testing/player.js'
import { spawnServer } from '../../testing/server-process.js'

/** Pages keep this time. Should midnight pass, the server still takes their runs for this day. */
export const NOW = Date.now()
export const MARKUP = '<img src=x>'

/** The built server, which can be stopped and started again at the same address. */
class Board {
  constructor(folder, port) {
    this.folder = folder
    this.port = port
  }

  async start() {
    this.server = await spawnServer([
      '--port',
      `${this.port}`,
      '--database',
      resolve(this.folder, 'board.db'),
    ])
    this.url = this.server.url
  }

  visit(page) {
    return visit(page, `${this.url}?inspect`)
  }

  async daily() {
    return (await (await fetch(`${this.url}api/top?board=daily&limit=100&at=${NOW}`)).json()).entries
  }

  /** Twelve who play for longer than any page here, and so fill the top. */
  async addRivals() {
    for (let index = 0; index < 12; index++) {
      const rival = new Player(index === 0 ? MARKUP : `RIVAL ${index}`)
      await rival.submit(this.url, rival.run(dailySeed(dayOf(NOW)), index === 0 ? 120 : 50), {
        board: 'daily',
      })
    }
  }
}

export const test = base.extend({
  folder: async ({ browserName: _ }, use) => {
    const folder = mkdtempSync(resolve(tmpdir(), 'deadbolt-online-'))
    await use(folder)
    rmSync(folder, { recursive: true })
  },
  board: async ({ folder }, use) => {
    const board = new Board(folder, await freePort())
    await board.start()
    await use(board)
    await board.server.end()
  },
})

export async function visit(page, url) {
  const game = new Game(page)
  game.isClockPaused = true
  await page.clock.install({ time: NOW - 60_000 })
  await page.clock.pauseAt(NOW)
  await page.goto(url)
  await page.waitForFunction(() => 'deadbolt' in globalThis, null, { polling: 50 })
  await game.ticksPass()
  return game
}

export async function reload(game) {
  await game.page.reload()
  await expect.poll(() => game.page.evaluate(() => 'deadbolt' in globalThis)).toBe(true)
}

/** Ends the run, and gives its score. */
export async function giveUp(game) {
  await game.press('Escape')
  await game.pick('END GAME')
  await game.pick('YES')
  const points = await scoreOf(game)
  await expect.poll(() => game.secondPasses().then(() => game.screen())).toMatch(/name|join|scores/)
  // Whether so few points make the browser's own table depends on the day.
  if ((await game.screen()) === 'name') await type(game, 'p')
  return points
}

const scoreOf = (game) => game.frame.evaluate(() => deadbolt.app.screen.run.scores[0])

/** Plays with the keys until it has more points than these, and gives the score. */
export async function scoreOver(game, points) {
  await flyWithKeys(game.page, 1, async () => (await scoreOf(game)) <= points, 20)
  return giveUp(game)
}

export async function playDaily(game, item = 'DAILY HEIST') {
  await game.pick(item)
  return scoreOver(game, 0)
}

async function type(game, name) {
  await game.breathe()
  await game.press(...name, 'Enter')
}

export async function join(game, name) {
  await game.clockRunsUntil('join')
  await game.pick('YES')
  await game.clockRunsUntil('online-name')
  await type(game, name)
}

export async function copyResult(game) {
  await game.page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await game.pick('SHARE')
  await game.clockRunsUntil('result')
  await game.pick('COPY')
  await game.clockRunsUntilSaid('Copied')
  return game.page.evaluate(() => navigator.clipboard.readText())
}

export const linkIn = (result) => result.split(' ').at(-1).replace('#', '?inspect#')
