import { expect } from '@playwright/test'
import { test } from './game.js'

const PHONES = [
  [360, 740, 2],
  [390, 844, 3],
  [740, 300, 2],
]

export const SMALLEST_PHONES = [PHONES[0], PHONES[2]]

/** What is too small to touch, or sticks out of its box or the window. Only a page of rows may scroll. */
const layoutFaults = (page) =>
  page.evaluate(() =>
    [
      ...document.querySelectorAll(
        ':is(#stage, dialog) :is(button, a, input, p, h1, .row, .row > :not(.name))',
      ),
    ].flatMap((node) => {
      const { width, height, left, right, bottom } = node.getBoundingClientRect()
      const isSmall = node.matches('button, a, input') && Math.min(width, height) < 44
      const isCut =
        left < 0 ||
        right > innerWidth ||
        (node.scrollWidth > node.clientWidth + 1 && !node.matches('input')) ||
        (bottom > innerHeight && !node.closest('.page:not(:has(.slots)), .body'))
      return width > 0 && (isSmall || isCut) ? [`${node.textContent}: ${width} × ${height}`] : []
    }),
  )
/** Taps buttons by name, and checks the layout of each screen on the way. */
export const checkedTaps =
  (game) =>
  async (...names) => {
    for (const name of names) {
      await game.breathe()
      await game.frame.getByRole('button', { name, exact: true }).waitFor()
      expect(await layoutFaults(game.page), `before ${name}`).toEqual([])
      await game.tap(name)
    }
  }

/** Declares the tests once for each size of phone. */
export function onEachPhone(declare, phones = PHONES) {
  for (const [width, height, deviceScaleFactor] of phones) {
    test.describe(`on a phone of ${width} × ${height}`, () => {
      test.use({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true })
      declare(width, height)
    })
  }
}
