import { expect } from '@playwright/test'
import { test } from './game.js'

test('Crack the Code: a round won, one lost and one timed out', async ({ game }) => {
  await game.open()
  await game.press('KeyC')
  await game.shows('code')
  await game.press(`Digit${(await game.puzzle()).right}`)
  await game.says(/Right, for (1\d|20) points/)
  await game.says('Round 2.')
  await game.press(`Digit${(await game.puzzle()).wrong}`)
  await game.says('Wrong. The word was')
  await game.press('Enter')
  await game.shows('name')
  await game.press(...'ada', 'Enter')
  await game.says(/round 2: a new high score.*CRACK THE CODE.*ADA/)

  await game.press('Enter')
  await game.step(20 * 60)
  await game.says('Round 1. Out of time.')
  await game.press('Enter')
  await game.says('Score 0, round 1: not a high score.')
})

test('steering and firing as a lock appears answers nothing', async ({ game, page }) => {
  await game.openWithClock()
  for (const key of ['KeyC', 'ArrowDown', 'Space', 'Digit1']) {
    await page.keyboard.press(key)
    await game.ticksPass()
  }
  await game.press(`Digit${(await game.puzzle()).right}`)
  await game.says('Right, for')
})

test('pausing hides the words', async ({ game }) => {
  await game.open()
  await game.press('KeyC', 'KeyP')
  await game.shows('paused')
  const paused = await game.frame.locator('#game').screenshot()
  await game.open('?seed=other-words&inspect')
  await game.press('KeyC', 'KeyP')
  await game.shows('paused')
  expect((await game.frame.locator('#game').screenshot()).equals(paused)).toBe(true)
})
