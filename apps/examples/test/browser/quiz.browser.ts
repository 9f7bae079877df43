import { expect } from '@playwright/test'
import { test } from './site.js'

const OPERATIONS = { '+': (a, b) => a + b, '×': (a, b) => a * b, '÷': (a, b) => a / b }

async function keyFor(page, rightly) {
  const [a, sign, b] = (await page.locator('h2').textContent()).split(' ')
  const result = OPERATIONS[sign](Number(a), Number(b))
  const choices = (await page.locator('.choices button').allTextContents()).map((text) => text.split(' '))
  const [key] = choices.find(([, choice]) => (Number(choice) === result) === rightly)
  return key
}

async function answer(page, rightly) {
  const question = await page.locator('h2').textContent()
  await page.keyboard.press(await keyFor(page, rightly))
  await expect(page.getByRole('status')).toContainText(rightly ? 'Right!' : `No: ${question}`)
}

async function start(page) {
  await page.getByRole('button', { name: 'Start' }).press('Enter')
  await expect(page.getByRole('timer')).toHaveText('30 s')
}

// StrictMode runs effects twice only in development.
for (const mode of ['production', 'development']) {
  test.describe(mode, () => {
    test.use({ mode })

    test('a round runs at true speed and makes one row, which another tab sees', async ({
      page,
      context,
    }) => {
      const other = await context.newPage()
      await other.goto('quiz/')
      await expect(other.getByRole('row')).toHaveText(['1Abacus15'])
      await page.goto('quiz/')
      await start(page)
      await page.clock.runFor(10_100)
      await expect(page.getByRole('timer')).toHaveText('20 s')
      for (const rightly of [true, false, true]) await answer(page, rightly)
      await expect(page.getByRole('timer')).toHaveText('17 s')
      await expect(page.getByText('You have 2, good for place 2.')).toBeVisible()

      await page.clock.fastForward(17_000)
      await expect(other.getByRole('row')).toHaveText(['1Abacus15', '2---2'])
      // A click that was meant for an answer lands on Start.
      await page.getByRole('button', { name: 'Start' }).click({ force: true })
      await page.clock.runFor(1600)
      await page.getByLabel('Your name').fill('   ')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('status')).toContainText('Your score is kept. Type some letters')
      await page.getByLabel('Your name').pressSequentially('<b>Zoë')
      await page.keyboard.press('Enter')
      await expect(other.getByRole('row')).toHaveText(['1Abacus15', '2<b>Zoë2'])
      await expect(page.getByRole('status')).toHaveText('You got 2.')

      // Penalties alone can end a round.
      await start(page)
      await answer(page, true)
      for (let wrong = 0; wrong < 9; wrong++) await answer(page, false)
      await expect(page.getByRole('timer')).toHaveText('3 s')
      await page.clock.runFor(100)
      await page.keyboard.press(await keyFor(page, false))
      await expect(page.getByLabel('Your name')).toBeVisible()
      await page.reload()
      await expect(page.getByRole('row')).toHaveText(['1Abacus15', '2<b>Zoë2', '3---1'])
    })
  })
}
