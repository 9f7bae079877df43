import { expect } from '@playwright/test'
import { copyResult, join, linkIn, MARKUP, playDaily, scoreOver, test, visit } from './online.js'

test('one shares the daily heist; another races that ghost by name, wins and is ranked above it', async ({
  board,
  page,
  browser,
}) => {
  const ada = await board.visit(page)
  await ada.pick('DAILY HEIST')
  const toBeat = await scoreOver(ada, 600)
  await join(ada, 'ada')
  await ada.clockRunsUntilSaid('ONLINE #1 OF 1 TODAY')
  const link = linkIn(await copyResult(ada))

  const bo = await visit(await browser.newPage(), link)
  await bo.clockRunsUntil('rival')
  await bo.breathe()
  await bo.pick('RACE')
  await bo.clockRunsUntilSaid('Racing ADA.')
  expect(await bo.page.evaluate(() => deadbolt.app.screen.race.thief)).toBeDefined()
  const score = await scoreOver(bo, toBeat)
  await join(bo, 'bo')
  await bo.clockRunsUntilSaid('ONLINE #1 OF 2 TODAY')
  await bo.clockRunsUntilSaid(`YOU BEAT ADA BY ${score - toBeat}.`)
  expect(await board.daily()).toMatchObject([
    { name: 'BO', score },
    { name: 'ADA', score: toBeat },
  ])
  await bo.page.close()
})

test('one plays the daily heist, agrees and is ranked; another follows the link, and finds their own neighbours', async ({
  board,
  page,
  context,
  browser,
}) => {
  await board.addRivals()
  const sent = []
  context.on('request', (request) => request.url().includes('/api/') && sent.push(request))
  const ada = await board.visit(page)
  await ada.clockRunsUntilSaid(`BEST ${(await board.daily())[0].score} · NEXT`)
  const score = await playDaily(ada)
  await ada.clockRunsUntil('join')
  for (const request of sent) {
    expect(request.url()).toMatch(/\/api\/top\?period=day&at=\d+&limit=10&board=daily$/)
    expect([request.method(), request.headers().authorization]).toEqual(['GET', undefined])
  }
  await join(ada, 'ada')
  await ada.clockRunsUntilSaid('ONLINE #13 OF 13 TODAY')
  expect((await board.daily()).at(-1)).toMatchObject({ name: 'ADA', score })
  const result = await copyResult(ada)
  expect(result).toMatch(
    /^Deadbolt daily \d{4}-\d\d-\d\d\n[\d,]+ points, floor 1\n1-day streak\n#13 of 13\nRace it: http\S+$/,
  )

  const other = await browser.newPage()
  const bo = await visit(other, linkIn(result))
  await bo.clockRunsUntilSaid(`ADA. ${score} NUMBER 13`)
  await bo.press('Escape')
  await bo.clockRunsUntilSaid(`1, ${MARKUP}`)
  await bo.clockRunsUntilSaid(`13, ADA, ${score}.`)
  await expect(other.locator('.row .name').first()).toHaveText(MARKUP)
  await expect(other.locator('#sheets img')).toHaveCount(0)
  await playDaily(bo, "PLAY TODAY'S HEIST")
  await join(bo, 'bo')
  await bo.clockRunsUntilSaid('OF 14 TODAY')
  await bo.pick('SHARE')
  await bo.clockRunsUntil('result')
  await bo.pick('ONLINE BOARD')
  await bo.clockRunsUntilSaid(`ADA, ${score}.`)
  await expect(other.locator('.row.marked .name')).toHaveText('BO')
  await bo.pick('ADA')
  await bo.clockRunsUntil('rival')
  await bo.pick('WATCH')
  await bo.clockRunsUntilSaid(`Replay of ${score} `)
  await other.close()
})
