import { execFileSync } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { expect } from '@playwright/test'
import {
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
import { button, difficultyIn, open, picture, shapesIn, test } from './playground.js'

const solution = (page) => page.locator('#maze path[stroke="#ffd23f"]')
const uncarvedOn = async (page) =>
  (await picture(page)).split('class="spark"')[0].split('h1v1h-1z').length - 1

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
    // The walls, the path and a maze's markers.
    expect(shapesIn(await picture(page))).toHaveLength(/dungeon|cave/.test(query) ? 2 : 3)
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
  // The second key lies behind the first door.
  const firstKey = dungeon.locks[0].key
  const path = [...solve(dungeon, dungeon.start, firstKey), ...solve(dungeon, firstKey, key).slice(1)]
  await expect(solution(page)).toHaveAttribute('d', shapesIn(toSvg(dungeon, { path }))[1])
  let seen = 0
  fieldOfView(dungeon, key, 10, () => seen++)
  expect((await page.locator('.seen').getAttribute('d')).match(/M/g)).toHaveLength(seen)
  expect((await page.locator('.range').getAttribute('d')).match(/M/g)).toHaveLength(
    reachable(dungeon, key, 6).length,
  )
  const smooth = (from, to) => smoothPath(dungeon, solve(dungeon, from, to, { diagonal: true }))
  const turns = [...smooth(dungeon.start, firstKey), ...smooth(firstKey, key)]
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

test('finds a maze of a target difficulty, or says that there is none', async ({ game, page }) => {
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
  await open(game, '?kind=round')
  await page.getByLabel('Target difficulty').fill('0.95')
  await page.getByLabel('Braid').fill('1')
  await button(page, 'Find').click()
  await expect(page.locator('#summary')).toContainText('no nearer to 0.95')
})

test('says why settings make no map', async ({ game, page }) => {
  await open(game, '?kind=dungeon&width=9&height=9')
  await expect(page.locator('#summary')).toContainText('locks must be at most 0 here')
  await page.getByLabel('Locks').press('Home')
  await expect(page.locator('#maze svg')).toBeVisible()
})

test("a dungeon's solution holds each key before it reaches the door", async ({ game, page }) => {
  await open(game, '?kind=dungeon&solution=true')
  await expect(page.locator('#marks')).toContainText('key 1, door 1, key 2, door 2, exit')
  for (let seed = 0; seed < 10; seed++) {
    const locks = 1 + (seed % 5)
    const dungeon = generateDungeon({ seed, width: 70, height: 45, locks, loops: 0.3 })
    await page.getByLabel('Seed').fill(String(seed))
    await page.getByLabel('Locks').fill(String(locks))
    const steps = (await solution(page).getAttribute('d')).match(/[\d.]+ [\d.]+/g)
    const firstAt = ({ x, y }) => steps.indexOf(`${x + 0.5} ${y + 0.5}`)
    for (const { key, door } of dungeon.locks) {
      expect(firstAt(key)).toBeGreaterThan(0)
      expect(firstAt(key)).toBeLessThan(firstAt(door))
    }
    expect(steps.at(-1)).toBe(`${dungeon.exit.x + 0.5} ${dungeon.exit.y + 0.5}`)
    await expect(page.locator('#summary')).toContainText(`${steps.length - 1} steps`)
    await expect(page.locator('#maze .lock-number')).toHaveCount(2 * locks)
  }
})
