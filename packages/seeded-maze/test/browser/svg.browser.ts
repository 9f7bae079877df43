import { expect, type Page, test } from '@playwright/test'
import { Maze, tilesetSvg, toSvg } from '../../src/index.js'

const maze = Maze.fromJSON({ version: 1, width: 2, height: 2, rows: ['6c', '11'] })

/** Loads the SVG as an image, as a saved file would be, and reads the red, green and blue at each point. */
function coloursAt(page: Page, svg: string, points: number[][]) {
  return page.evaluate(
    async ({ svg, points }) => {
      const image = new Image()
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`
      await image.decode()
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
      context?.drawImage(image, 0, 0)
      return points.map(([x, y]) => context?.getImageData(x, y, 1, 1).data.slice(0, 3).join())
    },
    { svg, points },
  )
}

const [DARK, WHITE, RED] = ['17,17,17', '255,255,255', '221,34,34']

test('toSvg shows walls, openings and a path of one cell', async ({ page }) => {
  const svg = toSvg(maze, { path: [{ x: 1, y: 1 }] })
  const points = [
    [0, 0],
    [33, 33],
    [17, 25],
    [17, 9],
    [25, 25],
  ]
  expect(await coloursAt(page, svg, points)).toEqual([DARK, DARK, DARK, WHITE, RED])
})

test('tilesetSvg shows floor on the left and wall on the right', async ({ page }) => {
  expect(
    await coloursAt(page, tilesetSvg({ tileSize: 8 }), [
      [7, 7],
      [8, 0],
      [15, 7],
    ]),
  ).toEqual([WHITE, DARK, DARK])
})

test('text in the options stays text', async ({ page }) => {
  const text = `"'></title><script>alert(1)</script>&amp; 😀`
  const svg = toSvg(maze, {
    title: `${text}\0\ud800`,
    wallColor: text,
    pathColor: text,
    background: text,
    path: [{ x: 0, y: 0 }],
  })
  const parsed = await page.evaluate((source) => {
    const file = new DOMParser().parseFromString(source, 'image/svg+xml')
    return {
      tags: [...file.querySelectorAll('*')].map((element) => element.tagName),
      title: file.querySelector('title')?.textContent,
    }
  }, svg)
  expect(parsed).toEqual({
    tags: ['svg', 'title', 'rect', 'g', 'path', 'path'],
    title: `${text}\ufffd\ufffd`,
  })
})
