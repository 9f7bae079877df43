import { gzipSync } from 'node:zlib'
import { chromium, type Page } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { TICK_MS } from '@retro/rules'
import { serveBuild } from 'deadbolt/tools/serve-build'
import { report } from '../report.js'
import { measureFrames } from './frame.js'

declare const deadbolt: {
  app: unknown
  loop: { update(dt: number): void }
  view: {
    draw(app: unknown): void
    painter: { stamps: unknown[] }
    renderer: { texture: { managedTextures: unknown[] } }
  }
}

const FIRST_SCREEN_BYTES = 330_000
/** What is on the field at the moment of measuring moves the heap a little either way. */
const HEAP_SLACK = 0.02

async function measureFirstScreen(page: Page, url: string): Promise<void> {
  const bodies: Promise<Buffer>[] = []
  page.on('response', (response) => bodies.push(response.body()))
  await page.goto(url, { waitUntil: 'networkidle' })
  await page.locator('body[data-screen=title]').waitFor({ state: 'attached' })
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0)
  report({
    work: 'the first screen, gzipped',
    measured: `${(bytes / 1000).toFixed(0)} KB in ${bodies.length} files`,
    target: 'under 330 KB',
    met: bytes < FIRST_SCREEN_BYTES,
  })
}

/** Runs every tick, and draws every sixth. */
function playFast(page: Page, minutes: number): Promise<void> {
  return page.evaluate(
    async ([seconds, frameMs]) => {
      for (let second = 0; second < seconds; second++) {
        for (let frame = 0; frame < 10; frame++) {
          deadbolt.loop.update(frameMs)
          deadbolt.view.draw(deadbolt.app)
        }
        await new Promise(requestAnimationFrame)
      }
    },
    [minutes * 60, 6 * TICK_MS],
  )
}

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } }
  nodes: number[]
}

/** The bytes of live objects. Compiled code, which grows as the engine warms up, and the browser's own are left out. */
async function heapBytes(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page)
  const chunks: string[] = []
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk))
  await session.send('HeapProfiler.takeHeapSnapshot')
  await session.detach()

  const { snapshot, nodes }: HeapSnapshot = JSON.parse(chunks.join(''))
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta
  let bytes = 0
  for (let node = 0; node < nodes.length; node += fields.length) {
    const type = types[nodes[node + fields.indexOf('type')]]
    if (type !== 'code' && type !== 'native') bytes += nodes[node + fields.indexOf('self_size')]
  }
  return bytes
}

async function census(page: Page): Promise<{ heap: number; textures: number; objects: number }> {
  const counts = await page.evaluate(() => ({
    textures: deadbolt.view.renderer.texture.managedTextures.length,
    objects: deadbolt.view.painter.stamps.length,
  }))
  return { ...counts, heap: await heapBytes(page) }
}

async function measureAttractMode(page: Page): Promise<void> {
  await playFast(page, 1)
  const early = await census(page)
  await playFast(page, 29)
  const late = await census(page)
  for (const count of ['textures', 'objects'] as const) {
    report({
      work: `${count} after 1 and 30 minutes of attract mode`,
      measured: `${early[count]} and ${late[count]}`,
      target: 'the same',
      met: early[count] === late[count],
    })
  }
  report({
    work: 'the heap after 1 and 30 minutes',
    measured: `${(early.heap / 1000).toFixed(0)} and ${(late.heap / 1000).toFixed(0)} KB`,
    target: `the same, within ${HEAP_SLACK * 100}%`,
    met: late.heap <= early.heap * (1 + HEAP_SLACK),
  })
}

export async function measurePage(): Promise<void> {
  const site = await serveBuild()
  const browser = await chromium.launch(chromiumOptions())
  try {
    const page = await browser.newPage({ viewport: { width: 256, height: 224 } })
    await measureFirstScreen(page, `${site.url}?seed=bench&inspect`)
    await measureAttractMode(page)
    await page.close()
    await measureFrames(browser, `${site.url}?inspect`)
  } finally {
    await browser.close()
    site.close()
  }
}
