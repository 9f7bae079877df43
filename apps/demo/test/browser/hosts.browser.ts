import { fileURLToPath } from 'node:url'
import { chromium, expect } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { flyWithKeys } from '../../tools/piloted-keys.js'
import { Game, test } from './game.js'

const [WALL, PLAYER, SKIN] = [0x4a6bff, 0x52f29b, 0xffcba4]

async function playsVisibly(game) {
  if ((await game.screen()) === 'title') await game.chooseMode('Classic')
  await game.press('Enter')
  await game.shows('play')
  expect(await game.colours()).toEqual(expect.arrayContaining([WALL, PLAYER, SKIN]))
}

test("it plays from a sub-path under default-src 'self'", async ({ game, page }) => {
  const response = await page.goto(game.site.url)
  expect(response.headers()['content-security-policy']).toBe("default-src 'self'")
  await game.shows('title')
  await playsVisibly(game)
})

test('it plays without WebGL', async ({ site }) => {
  const browser = await chromium.launch(chromiumOptions(['--disable-3d-apis']))
  const game = new Game(await browser.newPage(), site)
  await game.open('?inspect')
  expect(await game.page.evaluate(() => deadbolt.view.renderer.name)).toBe('canvas')
  await playsVisibly(game)
  await browser.close()
})

test('it pauses at a lost WebGL context, and draws the same picture when that is back', async ({
  game,
  page,
}) => {
  await game.open()
  // Nothing moves in this picture.
  await game.press('KeyC', 'Escape')
  await game.shows('paused')
  const before = await page.screenshot()
  const loser = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  )
  const loseAndRestore = async () => {
    await loser.evaluate((extension) => extension.loseContext())
    await game.ticksPass()
    await loser.evaluate((extension) => extension.restoreContext())
    await game.ticksPass()
  }
  await loseAndRestore()
  await expect.poll(async () => (await page.screenshot()).equals(before)).toBe(true)

  for (const item of ['END GAME', 'YES']) await game.pick(item)
  await game.shows('scores')
  await game.press('Digit1')
  await game.shows('play')
  await loseAndRestore()
  await game.shows('paused')
  await playsVisibly(game)
})

test('it plays in a sandboxed iframe with no storage, and says that scores are not saved', async ({
  game: { site },
  page,
}) => {
  await page.goto(site.sandboxUrl)
  const game = new Game(page, site, page.frameLocator('iframe'))
  await game.shows('title')
  await game.says('Scores are not saved here.')
  await page.locator('iframe').focus()
  await playsVisibly(game)
  await game.score()
  await game.endGame()
  await game.shows('name')
  await game.press(...'ada', 'Enter')
  await game.says(/Scores are not saved here\..*: ADA, \d+/)
})

test('it plays in silence where there is no Web Audio', async ({ game, page }) => {
  await page.addInitScript(() => delete globalThis.AudioContext)
  await game.open()
  await playsVisibly(game)
})

test('a file chooser opens, and text is copied, inside the click or key press that asks', async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    globalThis.askedIn = []
    const note = async () => askedIn.push(globalThis.event?.type)
    HTMLInputElement.prototype.click = note
    navigator.clipboard.writeText = note
  })
  const pickBothWays = async (name) => {
    await page.getByRole('button', { name }).click()
    await game.press('Enter')
  }
  await game.openWithClock('Heist')
  await game.pick('SETTINGS')
  await pickBothWays('OPEN A FILE')
  await game.press('Escape', 'Digit1')
  // Only a run with points can be shared.
  await flyWithKeys(page, 1, async () => (await game.state()).players[0].score === 0, 60)
  await game.endGame()
  await game.clockRunsUntil('scores')
  await game.pick('SHARE')
  await game.clockRunsUntil('result')
  await game.look()
  await pickBothWays(/^COPY/)
  expect(await page.evaluate(() => askedIn)).toEqual(['click', 'keydown', 'click', 'keydown'])
})

test('the page says that it is loading, and why if it cannot start', async ({ page, site }) => {
  const status = page.locator('#status')
  await page.route('**/*.woff', () => {})
  await page.goto(site.url, { waitUntil: 'domcontentloaded' })
  await expect(status).toHaveText('Loading…')

  await page.route('**/*.woff', (route) => route.abort())
  await page.goto(site.url)
  await expect(status).toHaveText('Deadbolt cannot start: its font did not load.')

  await page.route('**/assets/*.js', (route) => route.abort())
  await page.goto(site.url)
  await expect(status).toHaveText('Deadbolt cannot start: its code did not load.')

  await page.goto(`file://${fileURLToPath(new URL('../../dist/index.html', import.meta.url))}`)
  await expect(status).toContainText('It has to be served over HTTP.')
})

for (const [width, height, ratio] of [
  [1000, 700, 1],
  [701, 533, 1.5],
  [393, 851, 2.625],
]) {
  test(`the picture fills the height, with sharp and even pixels, in a ${width} × ${height} window at ratio ${ratio}`, async ({
    site,
  }) => {
    // An emulated ratio lays the page out in whole CSS pixels, as no real screen does.
    const browser = await chromium.launch(
      chromiumOptions([`--force-device-scale-factor=${ratio}`, `--window-size=${width},${height}`]),
    )
    const game = new Game(await browser.newPage({ viewport: null }), site)
    await game.open()
    await game.press('Enter')
    await game.shows('play')
    const { blurred, isEven, spare } = await game.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
        context.drawImage(image, 0, 0)
        const box = document.querySelector('canvas').getBoundingClientRect()
        const [left, top, width, height] = [box.x, box.y, box.width, box.height].map((css) =>
          Math.round(css * devicePixelRatio),
        )
        const scale = width / 256
        const pixels = new Uint32Array(context.getImageData(left, top, width, height).data.buffer)
        const colourAt = (x, y) => pixels[Math.floor(y) * width + Math.floor(x)]
        // Along one side: the middle of the game's pixel that holds a screen's, and whether its edge crosses that.
        const along = (at, size) => {
          const own = Math.floor((at + 0.5) / size)
          return [(own + 0.5) * size, at < own * size || at + 1 > (own + 1) * size]
        }
        let [blurred, blended] = [0, 0]
        for (const [at, colour] of pixels.entries()) {
          const [[x, isSeamX], [y, isSeamY]] = [
            along(at % width, scale),
            along(Math.floor(at / width), height / 224),
          ]
          if (colour === colourAt(x, y)) continue
          const isClose = [0, 8, 16].every(
            (shift) => Math.abs(((colour >> shift) & 255) - ((colourAt(x, y) >> shift) & 255)) <= 16,
          )
          if (isSeamX || isSeamY) blended++
          else if (!isClose) blurred++
        }
        // At a scale that is not whole, pixels are of one size only if neighbours share their seam.
        return {
          blurred,
          isEven: Number.isInteger(scale) || blended > 0,
          spare: Math.min(image.width - width, image.height - height),
        }
      },
      [...(await game.page.screenshot())],
    )
    expect({ blurred, isEven, spare }).toEqual({ blurred: 0, isEven: true, spare: 0 })
    await browser.close()
  })
}
