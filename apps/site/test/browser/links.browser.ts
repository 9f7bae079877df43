import { expect } from '@playwright/test'
import { PAGES } from '../../../../tooling/docs/pages.js'
import { HOSTS, open, test } from './manual.js'

/** Clicks a link to `url`, which the manual's router follows without loading the theme again, and reads that page. */
async function follow(page, url) {
  await page.evaluate((href) => {
    document.querySelector('.vp-doc h1, .NotFound')?.setAttribute('data-left', '')
    const link = document.body.appendChild(Object.assign(document.createElement('a'), { href }))
    link.click()
    link.remove()
  }, url)
  await page.waitForFunction(() => document.querySelector(':is(.vp-doc h1, .NotFound):not([data-left])'))
  return read(page)
}

function read(page) {
  return page.evaluate(async () => {
    const all = (selector) => [...document.querySelectorAll(selector)]
    const isBroken = (image) =>
      image.decode().then(
        () => [],
        () => image.src,
      )
    return {
      isMissing: all('.NotFound').length > 0,
      anchors: all('[id]').map(({ id }) => id),
      links: all('a[href]').map(({ href }) => href),
      brokenPictures: (await Promise.all(all('img').map(isBroken))).flat(),
    }
  })
}

for (const host of Object.keys(HOSTS)) {
  test.describe(host, () => {
    test.use({ host })

    test('every link, anchor and picture leads somewhere', async ({ page, baseURL }) => {
      await open(page, './')
      const pages = new Map([[baseURL, await read(page)]])
      const problems = []
      // A Map's loop also visits what is added during it.
      for (const [from, { links, brokenPictures }] of pages) {
        problems.push(...brokenPictures.map((picture) => `${from} lacks ${picture}`))
        for (const link of new Set(links)) {
          if (new URL(link).origin !== new URL(baseURL).origin) continue
          const [address, anchor] = link.replace(/\/index\.html/, '/').split('#')
          if (!pages.has(address)) {
            if (!(await page.request.get(address, { headers: { accept: 'text/html' } })).ok())
              problems.push(`${from}: no file at ${link}`)
            // The game and the playground are not the router's.
            const isPage = address.startsWith(baseURL)
            pages.set(
              address,
              isPage ? await follow(page, address) : { anchors: [], links: [], brokenPictures: [] },
            )
          }
          const { isMissing, anchors } = pages.get(address)
          if (isMissing || (anchor && !anchors.includes(decodeURIComponent(anchor))))
            problems.push(`${from}: nothing at ${link}`)
        }
      }
      expect(problems).toEqual([])
      const files = PAGES.map((file) => baseURL + file.replace('README.md', '').replace(/\.md$/, '.html'))
      expect([...pages.keys()]).toEqual(expect.arrayContaining(files))
    })

    test('the header leads to the game and the playground, and a file name to its source', async ({
      page,
    }) => {
      await open(page, 'apps/examples/')
      await page.getByRole('link', { name: 'floor.ts' }).click()
      await expect(page.locator('.vp-doc pre')).toContainText('generateDungeon(')
      await page.reload()
      await page.getByRole('link', { name: 'Maze playground', exact: true }).click()
      await expect(page.locator('#maze svg')).toBeVisible()
      await page.goBack()
      await page.getByRole('link', { name: 'Play Deadbolt', exact: true }).click()
      await expect(page.locator('[data-screen=title]')).toBeAttached()
    })
  })
}
