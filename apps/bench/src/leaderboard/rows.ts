import { startWorker } from '@retro/core/testing/start-worker'
import { report } from '../report.js'
import type { Costs } from './rows-worker.js'

const MOST_READ = 300

/** What a Durable Object is charged for each call, among 10,000 players on two periods. */
export async function run(): Promise<void> {
  const worker = await startWorker(new URL('rows-worker.ts', import.meta.url), 'Ranks')
  try {
    const costs = (await (await fetch(await worker.ready)).json()) as Costs
    for (const [work, { read, written }] of Object.entries(costs)) {
      const measured = `reads ${read.mean.toFixed(0)} rows (at most ${read.most}), writes ${written.mean.toFixed(1)} (${written.most})`
      if (written.most === 0) console.log(`     ${work}: ${measured}`)
      else report({ work, measured, target: `under ${MOST_READ} read`, met: read.most < MOST_READ })
    }
  } finally {
    await worker.dispose()
  }
}
