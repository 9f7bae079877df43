import { expect } from '@playwright/test'
import { Game } from '../../../demo/test/browser/game.js'
import { checkedTaps, onEachPhone } from '../../../demo/test/browser/layout.js'
import { Player } from '../../testing/player.js'
import { join, playDaily, test } from './online.js'

test('on a small phone the board opens on the row of a player who is last, and goes on', async ({
  board,
  browser,
}) => {
  await board.addRivals()
  const page = await browser.newPage({
    viewport: { width: 375, height: 667 },
    hasTouch: true,
    isMobile: true,
  })
  const game = await board.visit(page)
  await playDaily(game)
  await join(game, 'ada')
  await game.clockRunsUntilSaid('ONLINE #13 OF 13 TODAY')
  await game.pick('SHARE')
  await game.clockRunsUntil('result')
  await game.pick('ONLINE BOARD')
  await game.clockRunsUntilSaid('Selected: ADA')
  await expect(page.locator('.row.marked')).toBeInViewport({ ratio: 0.9 })
  await game.pick('More')
  await game.clockRunsUntilSaid(' 9, RIVAL')
  await page.close()
})

onEachPhone(() => {
  test('the online screens fit, and can be worked by touch', async ({ board, page }) => {
    const rival = new Player('A NAME THAT IS AS LONG AS ANY IS')
    await rival.submit(board.url, rival.run())
    const game = new Game(page, board)
    await game.open('?inspect', 'Heist')
    const taps = checkedTaps(game)
    await taps(
      'SCORES & REPLAYS',
      'ONLINE BOARD',
      'ALL TIME',
      'JOIN THE BOARD',
      'YES, CHOOSE A NAME',
      'B',
      'OK',
    )
    await game.says(`1, ${rival.name}`)
    await taps('BACK', 'TITLE SCREEN', 'SETTINGS', 'ONLINE', 'REMOVE MY SCORES', 'YES, REMOVE THEM')
    await game.says('off the board')
  })
})
