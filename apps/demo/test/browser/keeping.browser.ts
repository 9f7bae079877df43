import { readFileSync } from 'node:fs'
import { chromium, expect } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { Game, test } from './game.js'

const replay = readFileSync(new URL('../replays/two-players.json', import.meta.url), 'utf8')

async function choose(game, label, text) {
  const chooser = game.page.waitForEvent('filechooser')
  await game.pick(label)
  await (await chooser).setFiles({
    name: 'file.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  })
}

test('a run survives a killed browser, less five seconds at most, and continues paused', async ({
  site,
}, info) => {
  const launch = async () => {
    const context = await chromium.launchPersistentContext(info.outputPath('profile'), chromiumOptions())
    const game = new Game(context.pages()[0], site)
    await game.open('?seed=54&inspect')
    return [game, context]
  }
  const [first, doomed] = await launch()
  const { processInfo } = await (await doomed.browser().newBrowserCDPSession()).send(
    'SystemInfo.getProcessInfo',
  )
  await first.press('Enter')
  await expect.poll(async () => (await first.state()).tick, { timeout: 60_000 }).toBeGreaterThan(7 * 60)
  const { tick } = await first.state()
  const closed = doomed.waitForEvent('close')
  process.kill(processInfo.find(({ type }) => type === 'browser').id, 'SIGKILL')
  await closed

  const [second, context] = await launch()
  await second.says('There is a game to continue.')
  await second.pick('CONTINUE')
  await second.shows('paused')
  expect(tick - (await second.state()).tick).toBeLessThan(5 * 60)
  await context.close()
})

test('a run continued in two tabs gives one row, which outlives a tab closed at name entry', async ({
  game,
  page,
  context,
  site,
}) => {
  await game.open()
  await game.press('Enter')
  await game.score()
  await page.reload()
  const other = new Game(await context.newPage(), site)
  await other.open()
  for (const tab of [game, other]) {
    await tab.page.bringToFront()
    await tab.says('There is a game to continue.')
    await tab.pick('CONTINUE')
    await tab.shows('paused')
  }
  for (const tab of [game, other]) {
    await tab.page.bringToFront()
    await tab.endGame()
    await tab.shows('name')
  }
  await page.close()
  await other.open()
  await other.ticksPass()
  await expect(other.announcer).not.toContainText('continue')
  await other.pick('SCORES')
  expect((await other.announcer.textContent()).match(/PLAYER 1/g)).toHaveLength(1)
})

test('a replay is chosen or dropped, paused, sought and sped up, and sets no score', async ({
  game,
  page,
}) => {
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer()
      transfer.items.add(new File([text], 'run.json'))
      return transfer
    }, text)
    await page.dispatchEvent('#game', 'drop', { dataTransfer })
  }
  await game.open('?inspect')
  await drop(replay.slice(0, 100))
  await game.says('The replay is cut off')
  await drop(replay)
  await game.shows('replay')
  await game.press('Escape')
  await game.press('ArrowUp')
  await game.pick('SCORES')
  await choose(game, 'OPEN A REPLAY', replay)
  await game.shows('replay')

  await game.press('KeyP')
  const { tick } = await game.state()
  await game.press('ArrowRight', 'ArrowRight', 'ArrowLeft')
  expect((await game.state()).tick).toBe(tick + 300)
  const bar = page.getByRole('slider')
  await bar.click({ position: { x: (await bar.boundingBox()).width * 0.95, y: 10 } })
  await game.press('KeyP', 'ArrowUp', 'ArrowUp')
  await game.says('speed 4')
  await game.says('WATCH AGAIN')
  expect((await game.state()).players.map(({ score }) => score)).toEqual(JSON.parse(replay).scores)
  await game.press('Escape')
  await game.says('1: WARDEN')
})

test('scores are imported and exported, and names stay text', async ({ game, page }) => {
  await game.open()
  await game.pick('SETTINGS')
  await choose(game, 'IMPORT SCORES', '[{"name":"ADA","score":"lots"}]')
  await game.says(/Nothing was imported: .*row 1/)
  await game.press('Enter')
  await choose(game, 'IMPORT SCORES', '[{"name":"<img src=x> 太郎","score":99999,"wave":{}}]')
  await game.says('New rows in the table: 1.')
  await game.press('Enter')

  const download = page.waitForEvent('download')
  await game.pick('EXPORT SCORES')
  expect(JSON.parse(readFileSync(await (await download).path(), 'utf8'))[0]).toMatchObject({ score: 99_999 })
  await game.press('Escape')
  await game.pick('SCORES')
  await game.says('1: <img src=x> 太郎, 99999.')
})
