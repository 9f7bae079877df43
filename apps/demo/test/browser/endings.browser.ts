import { expect } from '@playwright/test'
import { CLASSIC_RULES, EXPERT, inputOf, Pilot, record, steer } from '@retro/rules'
import { test } from './game.js'
import { checkedTaps, onEachPhone } from './layout.js'

const expert = (player) => new Pilot(player, EXPERT)
/** Plays well up to a score, and then walks into walls. */
const outAt = (score) => (player) => {
  const pilot = expert(player)
  return { next: (run) => (run.scores[player] < score ? pilot.next(run) : steer(0, -1, false)) }
}
const atTally = ({ tally }) => tally

function playUntil(isThere, seed, ...players) {
  const recorder = record(CLASSIC_RULES, { seed, players: players.length })
  const pilots = players.map((pilotFor, player) => pilotFor(player))
  while (!isThere(recorder.game.run))
    recorder.step(inputOf(pilots.map((pilot) => pilot.next(recorder.game.run))))
  return recorder
}

/** Skips the count, and adds up each player's lines. */
async function tallyTotals(game) {
  await game.breathe()
  await game.press('KeyF')
  await game.says('Points for')
  const lines = [...(await game.announcer.textContent()).matchAll(/Points for \w+: (\d+)(?: and (\d+))?/g)]
  const { players } = await game.state()
  return players.map((_, player) => lines.reduce((sum, line) => sum + Number(line[player + 1]), 0))
}

const tiedWave = () => {
  for (let seed = 0; ; seed++) {
    const recorder = playUntil(atTally, `${seed}`, expert, expert)
    const [first, second] = recorder.game.run.tally.result.kills
    if (first === second) return recorder
  }
}

for (const [verdict, play] of [
  ['Robots destroyed: 14.', () => playUntil(atTally, 'qa1', expert)],
  ['Bonus to player 1', () => playUntil(atTally, 'qa1', expert, expert)],
  ['No bonus: kills are tied', tiedWave],
  ['No bonus: player 2 is out', () => playUntil(atTally, 'qa1', expert, outAt(0))],
]) {
  test(`the lines of a tally that says "${verdict}" add up`, async ({ game }) => {
    await game.takeOver(play())
    const totals = await tallyTotals(game)
    await game.says(verdict)
    expect(totals).toEqual((await game.state()).players.map(({ score }) => score))
  })
}

test('a player who is out is told so, and their row has their own last wave', async ({ game, page }) => {
  const inSecondWave = ({ state }) => state.wave === 2 && state.room.robotsAwake
  await game.takeOver(playUntil(inSecondWave, '2', expert, outAt(300)))
  await game.step(90)
  await game.says('Game over for player 2.')
  await game.endGame()
  for (const [player, name] of ['ADA', 'BO'].entries()) {
    await game.clockRunsUntilSaid(`Player ${player + 1}, enter your name`)
    await game.press(...name, 'Enter')
  }
  await game.clockRunsUntil('scores')
  await game.says(/Player 1 wins by \d+\. Score \d+, wave 2.* Score \d+, wave 1/)
  await expect(page.locator('.row.marked')).toHaveText([/ADA\d+2$/, /BO\d+1$/])

  await test.step('the next game offers the same name, for one press', async () => {
    await game.breathe()
    await game.press('Escape', 'KeyC')
    await game.clockRunsUntil('code')
    await game.press(`Digit${(await game.puzzle()).right}`, 'Escape')
    await game.pick('END GAME')
    await game.pick('YES')
    await game.clockRunsUntil('name')
    await game.breathe()
    await game.press('Enter')
    await game.clockRunsUntil('scores')
    await game.says(/: ADA, \d+/)
  })
})

test('a life stays lost after a reload at the moment of death', async ({ game, page }) => {
  await game.openWithClock()
  await game.press('Enter')
  await page.keyboard.down('ArrowLeft')
  await page.evaluate(async () => {
    const { app, loop } = deadbolt
    while (app.screen.run.lives[0].remaining === 3) loop.update(1000 / 60)
    // No tick follows the death. A read queues behind the write that it began, which no hand could outrun.
    await app.services.savedRuns.review()
  })
  await page.keyboard.up('ArrowLeft')
  await page.reload()
  await game.resumeClock()
  await game.says('There is a game to continue.')
  await game.press('Enter')
  await game.shows('paused')
  await game.press('Enter')
  await game.says('Lives: 2.')
})

onEachPhone(() => {
  test("a good run ends with its figures, and a backup if the browser won't promise to keep it", async ({
    game,
    page,
  }) => {
    const tap = checkedTaps(game)
    await page.addInitScript(() => {
      navigator.storage.persist = async () => false
    })
    const recorder = playUntil(({ state }) => state.wave === 3, 'qa1', expert)
    await game.takeOver(recorder)
    await tap('Pause', 'END GAME', 'YES, END IT')
    await game.step(100)
    await game.clockRunsUntil('name')
    const isPainted = (canvas) => new Set(canvas.getContext('2d').getImageData(0, 200, 256, 1).data).size > 8
    await expect.poll(() => page.locator('.scene canvas').evaluate(isPainted)).toBe(true)
    await tap('A', 'OK')
    await game.clockRunsUntil('scores')
    await expect(page.locator('.tiles div', { hasText: 'LOCKS CRACKED' })).toContainText('2')
    await expect(page.getByRole('button', { name: 'SAVE A BACKUP' })).toContainText(
      'BROWSERS CAN ERASE SAVES',
    )
    const { tables } = JSON.parse(await game.download(() => tap('SAVE A BACKUP')))
    expect(tables.deadbolt).toMatchObject([{ name: 'A', score: recorder.game.run.scores[0] }])
  })
})
