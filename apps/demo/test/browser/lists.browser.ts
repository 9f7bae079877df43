import { expect } from '@playwright/test'
import jsQR from 'jsqr'
import { SAVED_BY_EXCEL } from '../spelling/saved-by-excel.js'
import { Game, test } from './game.js'
import { checkedTaps, onEachPhone } from './layout.js'

const WORDS = ['February', 'I’m', 'café', 'ice cream', 'won’t']
/** As Excel saves it, in Windows-1252. */
const SHEET = Buffer.from(
  `No.,Word,Clue\r\n${WORDS.map((word, row) => `${row + 1},${word},"a clue, or two"\r\n`).join('')}`.replaceAll(
    '’',
    '\x92',
  ),
  'latin1',
)

const ticked = (page) =>
  page.locator('li.ticked [type=text]').evaluateAll((boxes) => boxes.map(({ value }) => value))

async function scan(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot({ scale: 'css' })
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))]),
    )
    const { width, height } = image
    const context = new OffscreenCanvas(width, height).getContext('2d')
    context.drawImage(image, 0, 0)
    return { pixels: context.getImageData(0, 0, width, height).data, width, height }
  }, png.toString('base64'))
  return jsQR(pixels, width, height).data
}

onEachPhone(() => {
  test("a teacher's sheet is reviewed, and a pupil scans it and is asked those very words", async ({
    game,
    page,
    browser,
    site,
  }) => {
    const tap = checkedTaps(game)
    await game.open()
    await tap('SETTINGS', 'SPELLING LISTS', '+ NEW LIST')
    await game.choose(() => tap('LOAD A FILE'), SHEET, 'week.csv')
    await page.getByRole('radio', { name: 'I’m, café, won’t Western' }).tap()
    await tap('NEXT')
    await page.getByRole('checkbox', { name: 'Word' }).tap()
    await tap('NEXT')
    expect(await ticked(page)).toEqual(WORDS)
    await page.getByLabel('NAME').fill('Week <3>')
    await tap('SAVE')
    await game.shows('list')
    await tap('SHARE')
    const link = await scan(page)
    await tap('BACK')
    await page.close()

    const pupil = new Game(await browser.newPage(), site)
    await pupil.page.goto(link)
    await pupil.says('Add this list? Week <3> February, I’m, café, ice cream, won’t')
    await pupil.press('Enter')
    await pupil.shows('list')
    await pupil.press('Enter')
    await pupil.says('Which word is')
    for (const word of WORDS) await pupil.says(`: ${word}.`)
    await pupil.page.close()
  })
})

for (const { locale, words, bytes } of SAVED_BY_EXCEL)
  test.describe(locale, () => {
    test.use({ locale })
    test('a list that Excel saved is asked as written', async ({ game, page }) => {
      await game.open()
      await game.drop(bytes, 'list.csv')
      await expect(page.getByRole('radio').first()).toBeChecked()
      for (const name of ['NEXT', 'SAVE']) await page.getByRole('button', { name }).click()
      await game.shows('list')
      await game.breathe()
      await game.pick('PLAY')
      for (const word of words) await game.says(`: ${word}.`)
    })
  })

test('a list is typed, mended and saved by keys, and closing with changes asks', async ({ game, page }) => {
  const click = (name) => page.getByRole('button', { name, exact: true }).click()
  await game.open()
  for (const item of ['SETTINGS', 'SPELLING LISTS', '+ NEW LIST']) await game.pick(item)
  await page.keyboard.type('Week 3:\n1. wasp\n2. paper\npig pen pot pan')
  await game.press('Escape')
  await expect(page.getByText('CLOSE WITHOUT SAVING?')).toBeVisible()
  await game.press('Enter', 'Tab', 'Tab', 'Tab', 'Enter')
  await click('SAVE')
  await expect(page.locator('dialog').getByRole('alert')).toHaveText('A list needs 5 words, and this has 2.')
  await page.getByRole('button', { name: 'SPLIT' }).last().click()
  await page.getByLabel('Entry 2').fill('<b>x</b>')
  await page.getByRole('checkbox', { name: 'pan', exact: true }).uncheck()
  await click('SAVE')
  await game.says('<b>x</b>, paper, pig, pen, pot Selected: PLAY')

  await game.pick('EDIT')
  await game.press('Escape')
  await expect(page.locator('dialog')).toBeHidden()
  await game.shows('list')
  await game.pick('EDIT')
  await game.drop(Buffer.from('\ufeffnoël\r\n', 'utf16le'), 'more.txt')
  await page.getByText('6 ticked').waitFor()
  await game.drop('[{"name":"ADA","score":5}]')
  await expect(page.locator('dialog').getByRole('alert')).toContainText('save or close this list first')
  await click('SAVE')
  await game.says('pot, noël')
})

test('in a sandboxed frame a list is made and played, and said not to be stored', async ({
  game: { site },
  page,
}) => {
  await page.goto(site.sandboxUrl)
  const game = new Game(page, site, page.frameLocator('iframe'))
  const click = (name) => game.frame.getByRole('button', { name, exact: true }).click()
  for (const name of ['SETTINGS', 'SPELLING LISTS', '+ NEW LIST']) await click(name)
  await game.frame.locator('textarea').fill('cat dog\nfish; hen; rat; cow')
  for (const name of ['NEXT', 'SAVE']) await click(name)
  await game.says('This browser could not store it')
  await game.frame.locator('.notice').click()
  for (const name of ['SHARE', 'COPY THE LINK']) await click(name)
  await expect(game.frame.getByLabel('Link')).toHaveValue(/#list=List\+1&w=cat\+dog&/)
  for (const name of ['BACK', 'PLAY']) await click(name)
  await game.says(/\d: cat dog\./)
})
