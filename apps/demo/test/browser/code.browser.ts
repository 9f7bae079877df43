import { expect } from '@playwright/test'
import { test } from './game.js'

const file = (text) => ({ name: 'words.txt', mimeType: 'text/plain', buffer: Buffer.from(text) })

test('Crack the Code: a round won, one lost and one timed out', async ({ game, page }) => {
  await game.open()
  await game.press('KeyC')
  await game.shows('code')
  await game.press(`Digit${(await game.puzzle()).right}`)
  await game.says(/Right, for (1\d|20) points/)
  await game.says('Round 2.')
  await game.press(`Digit${(await game.puzzle()).wrong}`)
  await game.says('Wrong. The word was')
  await game.shows('name')
  await page.keyboard.type('ada\n')
  await game.says(/round 2: a new high score.*CRACK THE CODE.*ADA/)

  await game.press('Enter')
  await game.step(20 * 60)
  await game.says('Round 1. Out of time.')
  await game.says('Score 0, round 1: not a high score.')
})

test('steering and firing as a lock appears answers nothing', async ({ game }) => {
  await game.openWithClock()
  await game.press('KeyC', 'ArrowDown', 'Space', 'Digit1')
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

test("a teacher's list is loaded, shown as text, kept through bad ones and remembered", async ({
  game,
  page,
}) => {
  const report = page.locator('#words-report')
  const load = async (text) => {
    const chooser = page.waitForEvent('filechooser')
    await page.getByText('Load a file').click()
    await (await chooser).setFiles(file(text))
  }
  await game.open()
  await game.pick('SETTINGS')
  await game.pick('SPELLING LIST')

  await load(
    '\ufeffWeek 3 words:\r\n1. forêt\r\n2. Île\r\n3. l’été\r\n4. noël\r\n5. château\r\n6. <b>x</b>\r\n',
  )
  await expect(report).toContainText('your list of 5 words')
  await expect(report).toContainText('Skipped line 1, "Week 3 words:"')
  await expect(report).toContainText('<b>x</b>')

  await page.locator('textarea').fill('')
  await page.keyboard.type('wasp, paper')
  await page.getByText('Use these words').click()
  await expect(report).toContainText(/needs 5 different words, and this has 2.*your list of 5 words/)
  await load('word\n'.repeat(220_000))
  await expect(report).toContainText(/over 1 MB.*your list of 5 words/)

  await page.reload()
  await game.shows('title')
  await game.press('KeyC')
  expect((await game.puzzle()).words.sort()).toEqual(['château', 'forêt', 'l’été', 'noël', 'île'])
})
