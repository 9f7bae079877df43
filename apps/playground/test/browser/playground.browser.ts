import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import {
  berzerkRoom,
  generateMaze,
  openWall,
  prim,
  solve,
  tilesetSvg,
  toSvg,
  toTiled,
} from '@retro/seeded-maze'
// The playground is tested where users meet it: in the game's build.
import { test } from '../../../demo/test/browser/game.js'

const UNCARVED = 0x1f2ba8
const GOLD = 0xffd23f

const open = ({ page, site }, query = '') => page.goto(`${site.url}playground/${query}`)
const picture = (page) => page.locator('#maze').evaluate((canvas) => canvas.toDataURL())
const button = (page, name) => page.getByRole('button', { name, exact: true })

function pixelsOf(page, colour) {
  return page.locator('#maze').evaluate((canvas, rgb) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height)
    let count = 0
    for (let at = 0; at < data.length; at += 4)
      count += ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === rgb
    return count
  }, colour)
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')]
}

test('carves the maze bit by bit, pauses, and shows the solution', async ({ game, page }) => {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await open(game)
  const uncarved = () => pixelsOf(page, UNCARVED)
  const atFirst = await uncarved()
  await page.clock.runFor(1000)
  await button(page, 'Pause').press('Enter')
  const paused = await uncarved()
  expect(paused).toBeGreaterThan(0)
  expect(paused).toBeLessThan(atFirst)
  await page.clock.runFor(1000)
  expect(await uncarved()).toBe(paused)

  await button(page, 'Carve').press('Enter')
  await page.clock.fastForward(5000)
  expect(await uncarved()).toBe(0)
  expect(await pixelsOf(page, GOLD)).toBe(0)
  await page.getByLabel('Show solution').press('Space')
  expect(await pixelsOf(page, GOLD)).toBeGreaterThan(0)
})

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } })

  test('the maze is whole at once, and the slider steps through its carving', async ({ game, page }) => {
    await open(game)
    expect(await pixelsOf(page, UNCARVED)).toBe(0)
    await page.getByLabel('Walls opened').press('Home')
    expect(await pixelsOf(page, UNCARVED)).toBeGreaterThan(0)
  })

  test('settings made by keyboard go into a link that gives the same maze', async ({ game, page }) => {
    const seed = '<img src=x> & "é" #1+%'
    await open(game)
    const before = await picture(page)
    await page.getByLabel('Seed').selectText()
    await page.keyboard.type(seed)
    await game.press(
      'Tab',
      'Tab',
      'p',
      'Tab',
      'ArrowRight',
      'Tab',
      'Home',
      'Tab',
      'ArrowRight',
      'Tab',
      'Space',
    )
    await expect
      .poll(() => Object.fromEntries(new URL(page.url()).searchParams))
      .toEqual({ seed, algorithm: 'prim', width: '25', height: '2', braid: '0.05', solution: 'true' })
    const made = await picture(page)
    expect(made).not.toBe(before)

    await page.goto(page.url())
    await expect(page.getByLabel('Seed')).toHaveValue(seed)
    await expect(page.locator('#code')).toContainText(JSON.stringify(seed))
    await expect(page.locator('img')).toHaveCount(0)
    expect(await picture(page)).toBe(made)
  })

  test('each algorithm and each random seed draws another maze', async ({ game, page }) => {
    await open(game)
    const pictures = new Set()
    for (let index = 0; index < 10; index++) {
      await page.getByLabel('Algorithm').selectOption({ index })
      pictures.add(await picture(page))
    }
    await button(page, 'Random').click()
    expect(pictures.add(await picture(page)).size).toBe(11)
  })
})

test("downloads the library's maze, with a way in and out", async ({ game, page }) => {
  const maze = generateMaze({ seed: 'cat', algorithm: prim, width: 9, height: 7, braid: 0.33 })
  openWall(maze, { x: 0, y: 0, side: 'west' })
  openWall(maze, { x: 8, y: 6, side: 'east' })
  const path = solve(maze, { x: 0, y: 0 }, { x: 8, y: 6 })

  await open(game, '?seed=cat&algorithm=prim&width=9&height=7&braid=0.33')
  expect(await download(page, 'SVG')).toEqual(['maze.svg', toSvg(maze)])
  expect(await download(page, 'Tiled map')).toEqual(['maze.json', JSON.stringify(toTiled(maze))])
  expect(await download(page, 'Tileset')).toEqual([toTiled(maze).tilesets[0].image, tilesetSvg()])
  await page.getByLabel('Show solution').check()
  expect(await download(page, 'SVG')).toEqual(['maze.svg', toSvg(maze, { path })])
})

test('names a bad value in the address, and keeps the good ones', async ({ game, page }) => {
  const bad = [
    'width=1e9',
    'width=-3',
    'width=2.5',
    'width=',
    'braid=NaN',
    'braid=30',
    'algorithm=constructor',
  ]
  bad.push('view=%3Cb%3E', 'x=256', 'y=Infinity', 'solution=%', 'seed=a%0Ab', `seed=${'x'.repeat(5000)}`)
  for (const pair of bad) {
    await open(game, `?height=5&${pair}`)
    await expect(page.getByRole('alert')).toContainText(`${pair.split('=')[0]} must be`)
    await expect(page.locator('#summary')).toContainText('24 × 5 cells')
  }
  await open(game, '?algorithm=HuntAndKill&width=100&height=100&seed=&from=mail')
  await expect(page.locator('#summary')).toContainText('100 × 100 cells')
  await expect(page.getByLabel('Algorithm')).toHaveValue('huntAndKill')
  await expect(page.locator('#notice')).toBeEmpty()
})

test("walks Berzerk's rooms, stopped by walls, and wraps at the edge of the world", async ({
  game,
  page,
}) => {
  const whereabouts = page.locator('#whereabouts')
  await open(game)
  await button(page, 'Berzerk rooms').press('Enter')
  await game.press('ArrowUp', 'ArrowRight', 'ArrowRight')
  await expect(whereabouts).toContainText('Room 83, 49. Column 2, row 2.')
  await game.press('ArrowUp', 'ArrowRight', 'ArrowUp')
  await expect(whereabouts).toContainText('Room 83, 48. Column 3, row 3.')
  await expect(page.locator('#room-code')).toContainText(berzerkRoom(83, 48).pillars)
  await expect(page).toHaveURL(/\?view=rooms&x=83&y=48$/)
  await page.reload()
  await expect(whereabouts).toContainText('Room 83, 48.')

  await page.getByLabel('Room x').fill('999')
  await expect(whereabouts).toContainText('Room 83, 48.')
  await page.getByLabel('Room x').fill('0')
  await button(page, 'Walk west').click()
  await expect(whereabouts).toContainText('Room 255, 48. Column 5, row 2.')
})

test.describe('on a phone', () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 })

  test('nothing overflows, and taps walk the rooms', async ({ game, page }) => {
    const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth)
    await open(game, `?width=100&height=100&seed=${'W'.repeat(100)}`)
    expect(await pageWidth()).toBe(320)
    await button(page, 'Berzerk rooms').tap()
    await button(page, 'Walk west').tap()
    await expect(page.locator('#whereabouts')).toContainText('Room 82, 49.')
    expect(await pageWidth()).toBe(320)
  })
})

test('links back to the game, and shares no script with it', async ({ game, page }) => {
  let scripts = []
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()))
  await open(game)
  const own = scripts
  scripts = []
  await page.getByRole('link', { name: 'Play Deadbolt' }).click()
  await game.shows('title')
  expect(own).toHaveLength(1)
  expect(scripts).not.toContain(own[0])
})
