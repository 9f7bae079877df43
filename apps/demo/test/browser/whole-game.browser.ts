import { execFileSync } from 'node:child_process'
import { expect } from '@playwright/test'
import { flyWithKeys } from '../../tools/piloted-keys.js'
import { test } from './game.js'

test('title, demo, a game to the last life, a name, and a row that survives a reload', async ({
  game,
  page,
}, info) => {
  await game.open()
  await game.step(30 * 60)
  await game.shows('demo')
  const picture = await page.screenshot()
  await game.step(30)
  expect((await page.screenshot()).equals(picture)).toBe(false)

  await game.press('Enter')
  await game.shows('play')
  await game.score()
  await page.keyboard.down('ArrowLeft')
  await game.shows('tally', 60_000)
  await game.says('Game over.')
  await page.keyboard.up('ArrowLeft')
  await game.press('Enter')

  await game.shows('name')
  await game.press('Enter')
  await game.says('needs at least one letter')
  await page.keyboard.type('fpada')
  await game.press('Backspace', 'y', 'Enter')
  await game.shows('scores')
  await game.says(/Score [1-9]\d+, wave 1: a new high score/)
  const [, score] = (await game.announcer.textContent()).match(/Score (\d+)/)
  await game.says(`FPADY, ${score}.`)

  await page.reload()
  await game.shows('title')
  await expect(game.announcer).not.toContainText('continue')
  await game.pick('SCORES')
  await game.says(`FPADY, ${score}.`)

  await test.step("the row's replay, saved to a file, verifies in Node with the same score", async () => {
    await game.pick('FPADY')
    await game.pick('WATCH REPLAY')
    await game.shows('replay')
    await game.press('Space')
    const download = page.waitForEvent('download')
    await game.pick('SAVE TO A FILE')
    await (await download).saveAs(info.outputPath('run.json'))
    const printed = execFileSync('pnpm', ['replay', info.outputPath('run.json')], {
      encoding: 'utf8',
      stdio: 'pipe',
    })
    expect(printed).toContain(`Verified: ${score} in wave 1.`)
  })
})

test('two players on one keyboard get through a wave to the bonus, and give a name each', async ({
  game,
  page,
}) => {
  test.setTimeout(400_000)
  await game.openWithClock()
  await game.press('Digit2')
  await flyWithKeys(page, 2, ({ stage }) => stage === 'room' || stage === 'scroll', 120)
  await game.shows('lock')

  // Player one gets it wrong with the stick, and player two still cracks it.
  const { right, wrong } = await game.puzzle()
  await game.press(...Array(wrong).fill('KeyS'), 'KeyF')
  await game.says('Player 1 is locked out.')
  await game.press(...Array(right).fill('ArrowDown'), 'Period')
  await game.says('Right, for')

  await page.clock.runFor(2100)
  await game.shows('tally')
  const before = (await game.state()).players.map(({ score }) => score)
  await game.press('KeyF')
  const [, first, second, leader] = (await game.announcer.textContent()).match(
    /(\d+) and (\d+)\. Bonus to player (\d)/,
  )
  expect(Number(leader)).toBe(Number(first) > Number(second) ? 1 : 2)
  const gains = (await game.state()).players.map(({ score }, player) => score - before[player])
  expect(gains).toEqual(leader === '1' ? [1000, 0] : [0, 1000])

  await game.resumeClock()
  await game.says('Wave 2.')
  await game.endGame()
  for (const [player, name] of ['ADA', 'BO'].entries()) {
    await game.says(`Player ${player + 1}, enter your name`)
    await game.press(...name, 'Enter')
  }
  await game.shows('scores')
  await game.says(/: ADA, \d+/)
  await game.says(/: BO, \d+/)
})
