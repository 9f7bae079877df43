import { fileURLToPath } from 'node:url'
import { test as base, expect } from '@playwright/test'
import { serveModule } from '@retro/core/testing/serve'
import { openTab } from './open-tab.js'

const test = base.extend({
  async tab({ browser }, use) {
    const site = await serveModule(fileURLToPath(new URL('../../src/index.ts', import.meta.url)))
    const tab = await openTab(browser, site.url)
    await expect(async () => expect(await tab.evaluate('!!lib && !document.hidden')).toBe(true)).toPass()
    await use(tab)
    await tab.close()
    site.close()
  },
})

const eventually = (tab, expression) => expect.poll(() => tab.evaluate(expression))

test('time in a hidden tab counts only with whenHidden: count', async ({ tab }) => {
  await tab.evaluate(`
    const paused = new lib.Countdown({ duration: 100_000 })
    const counted = new lib.Countdown({ duration: 100_000 })
    const start = performance.now()
    lib.drive(paused)
    lib.drive(counted, { whenHidden: 'count' })
    const changes = []
    document.addEventListener('visibilitychange', () => {
      changes.push({ paused: paused.remaining, counted: counted.remaining, real: performance.now() - start })
    })`)
  await eventually(tab, 'paused.remaining').toBeLessThan(99_800)
  await tab.hide()
  await eventually(tab, 'changes[0]?.counted - counted.remaining || 0').toBeGreaterThan(2000)
  await tab.show()
  await eventually(tab, 'changes.length').toBe(2)

  const [hidden, shown] = await tab.evaluate('changes')
  expect(shown.paused).toBe(hidden.paused)
  expect(100_000 - shown.counted).toBeLessThanOrEqual(shown.real + 0.001)
  // It runs again, and never catches up.
  await eventually(tab, 'paused.remaining').toBeLessThan(shown.paused - 200)
  expect(await tab.evaluate('paused.remaining - counted.remaining')).toBeGreaterThan(1000)
})

test('a deadline that counts falls while the tab is hidden', async ({ tab }) => {
  await tab.hide()
  await eventually(tab, 'document.hidden').toBe(true)
  const hiddenAtExpiry = await tab.evaluate(`new Promise((resolve) => {
    const clock = new lib.Countdown({ duration: 500, onExpire: () => resolve(document.hidden) })
    lib.drive(clock, { whenHidden: 'count' })
  })`)
  expect(hiddenAtExpiry).toBe(true)
})

test('runs in a worker, and stops', async ({ tab }) => {
  const program = `
    importScripts(location.origin + '/lib.js')
    const start = performance.now()
    const clock = new lib.Countdown({ duration: 200 })
    let updatesAfterStop = -1
    const stop = lib.drive({
      update(dt) {
        clock.update(dt)
        if (clock.state !== 'expired') return
        stop()
        updatesAfterStop++
        const took = performance.now() - start
        setTimeout(() => postMessage({ took, updatesAfterStop }), 200)
      },
    })`
  const { took, updatesAfterStop } = await tab.evaluate(`new Promise((resolve, reject) => {
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(program)}])))
    worker.onmessage = (event) => resolve(event.data)
    worker.onerror = (event) => reject(new Error(event.message))
  })`)
  expect(took).toBeGreaterThanOrEqual(199.999)
  expect(updatesAfterStop).toBe(0)
})

test('everyFrame leaves out the time in a hidden tab', async ({ tab }) => {
  await tab.evaluate(`
    const watch = new lib.Stopwatch()
    const start = performance.now()
    lib.everyFrame((dt) => watch.update(dt))`)
  await eventually(tab, 'watch.elapsed').toBeGreaterThan(100)
  await tab.hide()
  await eventually(tab, 'document.hidden && performance.now() - start - watch.elapsed > 2000').toBe(true)
  const whileHidden = await tab.evaluate('watch.elapsed')
  await tab.show()
  await eventually(tab, 'watch.elapsed').toBeGreaterThan(whileHidden + 100)
  expect(await tab.evaluate('performance.now() - start - watch.elapsed')).toBeGreaterThan(1500)
})
