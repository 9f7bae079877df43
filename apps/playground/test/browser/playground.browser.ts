import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import {
  berzerkRoom,
  fieldOfView,
  generateDungeon,
  generateMaze,
  openWall,
  prim,
  reachable,
  smoothPath,
  solve,
  tilesetSvg,
  toSvg,
  toTiled,
} from '@retro/seeded-maze'
// The playground is tested where users meet it: in the game's build.
import { test } from '../../../demo/test/browser/game.js'

const open = ({ page, site }, query = '') => page.goto(`${site.url}playground/${query}`)
const picture = (page) => page.locator('#maze').innerHTML()
const button = (page, name) => page.getByRole('button', { name, exact: true })

const solution = (page) => page.locator('#maze path[stroke="#ffd23f"]')
const uncarvedOn = async (page) =>
  (await picture(page)).split('class="spark"')[0].split('h1v1h-1z').length - 1
const difficultyIn = (text) => Number(/ifficulty (\d\.\d+)/.exec(text)[1])
/** The path data of the walls, the solution and the markers, without their colours. */
const shapesIn = (svg) => [...svg.matchAll(/<path d="(.*?)"/g)].map(([, data]) => data)

/** Runs the code that the page shows, and returns its `svg`. */
async function runCode(page) {
  const code = await page.locator('#code').textContent()
  const library = JSON.stringify(import.meta.resolve('@retro/seeded-maze'))
  const program = `${code.replace("'@retro/seeded-maze'", library)}\nprocess.stdout.write(svg)`
  return execFileSync(process.execPath, ['--input-type=module', '--eval', program], { encoding: 'utf8' })
}

/** Where the middle of a tile is on the screen. */
function placeOf(page, cell) {
  return page.locator('#maze svg > g').evaluate((group, { x, y }) => {
    const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(group.getScreenCTM())
    return [point.x, point.y]
  }, cell)
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()])
  return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')]
}

test('carves the maze bit by bit, pauses, and shows the solution', async ({ game, page }) => {
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await open(game)
  const uncarved = () => uncarvedOn(page)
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
  await expect(solution(page)).toHaveCount(0)
  await page.getByLabel('Show solution').press('Space')
  await expect(solution(page)).toHaveCount(1)
})

test.describe('with reduced motion', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } })

  test('the maze is whole at once, and the slider steps through its carving', async ({ game, page }) => {
    await open(game)
    expect(await uncarvedOn(page)).toBe(0)
    await page.getByLabel('Walls opened').press('Home')
    expect(await uncarvedOn(page)).toBeGreaterThan(0)
  })

  test('settings made by keyboard go into a link that gives the same maze', async ({ game, page }) => {
    const seed = '<img src=x> & "é" #1+%'
    await open(game)
    const before = await picture(page)
    await page.getByLabel('Seed').selectText()
    await page.keyboard.type(seed)
    await game.press('Tab', 'Tab', 'p', 'Tab', 'ArrowRight', 'Tab', 'Home', 'Tab', 'ArrowRight', 'Tab', 'x')
    await page.getByLabel('Show solution').press('Space')
    await expect
      .poll(() => Object.fromEntries(new URL(page.url()).searchParams))
      .toMatchObject({
        seed,
        symmetry: 'x',
        algorithm: 'prim',
        width: '25',
        height: '2',
        braid: '0.05',
        solution: 'true',
      })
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
  expect(await download(page, 'SVG')).toEqual([
    'maze.svg',
    toSvg(maze, { path, markers: true, pathColor: 'none', markerColor: '#d22' }),
  ])
  expect(await download(page, 'Tiled map')).toEqual(['maze.json', JSON.stringify(toTiled(maze))])
  expect(await download(page, 'Tileset')).toEqual([toTiled(maze).tilesets[0].image, tilesetSvg()])
  await page.getByLabel('Show solution').check()
  expect(await download(page, 'SVG')).toEqual(['maze.svg', toSvg(maze, { path, markers: true })])
})

test('the code gives exactly the map that is shown and downloaded', async ({ game, page }) => {
  const queries = [
    '',
    'doors=furthest&hall=true&symmetry=xy',
    'wrap=x&braid=1',
    'wrap=xy&doors=furthest',
    'width=2&height=2&hall=true',
    'seed=%22%5C%60$%7B',
  ]
  queries.push(
    ...['round', 'hexagons', 'triangles', 'dungeon', 'cave'].map((kind) => `kind=${kind}&algorithm=wilson`),
  )
  for (const query of queries) {
    await open(game, `?solution=true&${query}`)
    expect(shapesIn(await runCode(page)), query).toEqual(shapesIn(await picture(page)))
    expect(shapesIn(await picture(page))).toHaveLength(3)
  }
  await page.getByLabel('Show solution').uncheck()
  const svg = await runCode(page)
  expect(shapesIn(svg)).toEqual(shapesIn(await picture(page)))
  expect(await download(page, 'SVG')).toEqual(['maze.svg', svg])
})

test('the path, sight, range and smooth walk follow the pointer and the arrow keys', async ({
  game,
  page,
}) => {
  const dungeon = generateDungeon({ seed: 'cat', width: 70, height: 45, locks: 2 })
  const { key } = dungeon.locks[1]
  await open(game, '?seed=cat&algorithm=eller')
  await page.getByLabel('Kind').selectOption('dungeon')
  await page.mouse.move(...(await placeOf(page, key)))
  await expect(solution(page)).toHaveAttribute(
    'd',
    shapesIn(toSvg(dungeon, { path: solve(dungeon, dungeon.start, key) }))[1],
  )
  let seen = 0
  fieldOfView(dungeon, key, 10, () => seen++)
  expect((await page.locator('.seen').getAttribute('d')).match(/M/g)).toHaveLength(seen)
  expect((await page.locator('.range').getAttribute('d')).match(/M/g)).toHaveLength(
    reachable(dungeon, key, 6).length,
  )
  const turns = smoothPath(dungeon, solve(dungeon, dungeon.start, key, { diagonal: true }))
  await expect(page.locator('.smooth')).toHaveAttribute(
    'points',
    turns.map(({ x, y }) => `${x + 0.5},${y + 0.5}`).join(' '),
  )
  await expect(page.locator('#maze .key')).toHaveCount(2)
  await page.mouse.move(0, 0)
  await expect(solution(page)).toHaveCount(0)

  await page.getByLabel('Kind').selectOption('round')
  await page.getByLabel('The map').press('ArrowUp')
  const before = await solution(page).getAttribute('d')
  await game.press('ArrowUp', 'ArrowUp')
  await expect(solution(page)).not.toHaveAttribute('d', before)
})

test('finds a maze of a target difficulty, and prints more like it with their solutions', async ({
  game,
  page,
}) => {
  for (const [kind, target] of [
    ['square', 0.8],
    ['hexagons', 0.15],
    ['round', 0.4],
  ]) {
    await open(game, `?kind=${kind}`)
    await page.getByLabel('Target difficulty').fill(String(target))
    await button(page, 'Find').click()
    expect(difficultyIn(await page.locator('#summary').textContent())).toBeCloseTo(target, 1)
  }
  const shown = shapesIn(await picture(page))
  await button(page, 'Puzzles').click()
  await page.getByLabel('How many').fill('3')
  const sheet = async (id) =>
    (await page.locator(`${id} figure`).evaluateAll((all) => all.map((one) => one.innerHTML))).map(shapesIn)
  const [puzzles, solutions] = [await sheet('#puzzles'), await sheet('#solutions')]
  expect(puzzles[0]).toEqual(shown)
  expect(new Set(puzzles.map(([walls]) => walls)).size).toBe(3)
  expect(solutions.map(([walls, , markers]) => [walls, markers])).toEqual(puzzles)
  await page.emulateMedia({ media: 'print' })
  await expect(button(page, 'Print')).toBeHidden()
})

test('says why settings make no map', async ({ game, page }) => {
  await open(game, '?kind=dungeon&width=9&height=9')
  await expect(page.locator('#summary')).toContainText('locks must be at most 0 here')
  await page.getByLabel('Locks').press('Home')
  await expect(page.locator('#maze svg')).toBeVisible()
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
