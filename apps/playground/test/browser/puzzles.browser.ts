import { expect } from '@playwright/test'
import { button, difficultyIn, open, picture, shapesIn, test } from './playground.js'

const MM_PER_PIXEL = 25.4 / 96

const figures = async (page, id) =>
  (await page.locator(`${id} figure`).evaluateAll((all) => all.map((one) => one.innerHTML))).map(shapesIn)
const difficulties = async (page) =>
  (await page.locator('#solutions figcaption').allTextContents()).map(difficultyIn)

async function pagesIn(page, format) {
  const pdf = await page.pdf({ format })
  return pdf.toString('latin1').match(/\/Type \/Page\b/g).length
}

/** On paper: the size of the first sheet's cells, and the share of its room that the pictures fill. */
async function firstSheet(page) {
  await page.emulateMedia({ media: 'print' })
  const { cellPixels, fills } = await page
    .locator('.figures')
    .first()
    .evaluate((area) => {
      const { a, b } = area.querySelector('g').getScreenCTM()
      const boxes = [...area.querySelectorAll('svg')].map((svg) => svg.getBoundingClientRect())
      const covered = boxes.reduce((sum, { width, height }) => sum + width * height, 0)
      return { cellPixels: Math.hypot(a, b), fills: covered / (area.clientWidth * area.clientHeight) }
    })
  await page.emulateMedia({ media: null })
  return { cellMm: cellPixels * MM_PER_PIXEL, fills }
}

test('prints the maze that was found, and more like it, with their solutions', async ({ game, page }) => {
  await open(game, '?solution=true')
  await page.getByLabel('Target difficulty').fill('0.7')
  await button(page, 'Find').click()
  const shown = shapesIn(await picture(page))
  await button(page, 'Puzzles').click()
  await page.getByLabel('How many').fill('3')
  const [puzzles, solutions] = [await figures(page, '#puzzles'), await figures(page, '#solutions')]
  expect(solutions[0]).toEqual(shown)
  expect(new Set(puzzles.map(([walls]) => walls)).size).toBe(3)
  expect(solutions.map(([walls, , markers]) => [walls, markers])).toEqual(puzzles)
  for (const difficulty of await difficulties(page)) expect(Math.abs(difficulty - 0.7)).toBeLessThan(0.03)
  const { cellMm, fills } = await firstSheet(page)
  expect(cellMm).toBeGreaterThanOrEqual(3)
  expect(fills).toBeGreaterThan(0.7)
})

test('every shape meets each difficulty, in cells of 3 mm or more that fill the page', async ({
  game,
  page,
}) => {
  await open(game, '?view=puzzles')
  for (const shape of ['square', 'round', 'hexagons', 'triangles', 'dungeon', 'cave']) {
    await page.getByLabel('Shape').selectOption(shape)
    for (const [grade, target] of Object.entries({ easy: 0.3, medium: 0.5, hard: 0.7 })) {
      await page.getByLabel('Difficulty', { exact: true }).selectOption(grade)
      const misses = (await difficulties(page)).map((difficulty) => Math.abs(difficulty - target))
      const { cellMm, fills } = await firstSheet(page)
      expect(misses).toHaveLength(4)
      expect(Math.max(...misses), `${grade} ${shape}`).toBeLessThan(0.021)
      expect(cellMm, `${grade} ${shape}`).toBeGreaterThanOrEqual(3)
      expect(fills, `${grade} ${shape}`).toBeGreaterThan(0.7)
      await expect(page.locator('#shortfall')).toBeEmpty()
    }
  }
})

test('says when a difficulty is not met, and when a maze is too large to print', async ({ game, page }) => {
  await open(game, '?view=puzzles&kind=dungeon&difficulty=very+easy')
  await expect(page.locator('#shortfall')).toContainText('0.15 is not met by 4 of them')
  await open(game, '?view=puzzles&width=100&height=100')
  await expect(page.locator('#shortfall')).toContainText('too large for cells of 3 mm')
  expect((await firstSheet(page)).cellMm).toBeGreaterThanOrEqual(3)
})

test('each sheet is one page of A4 or Letter, with a title and a line for a name', async ({ game, page }) => {
  const title = '<b>Class 3</b> & "friends"'
  await open(game, '?view=puzzles&difficulty=easy&count=5')
  await page.getByLabel('Title').fill(title)
  await expect(page).toHaveURL(/friends/)
  await page.reload()
  await expect(page.locator('#puzzles h2')).toHaveText([title, title])
  await expect(page.locator('.name:visible')).toHaveCount(2)
  expect([await pagesIn(page, 'A4'), await pagesIn(page, 'Letter')]).toEqual([4, 4])

  await page.getByLabel('Most to a page').selectOption('1')
  await page.getByLabel('Shape').selectOption('dungeon')
  await expect(page.locator('#puzzles .legend').first()).toContainText('Locked door')
  expect([await pagesIn(page, 'A4'), await pagesIn(page, 'Letter')]).toEqual([10, 10])
})
