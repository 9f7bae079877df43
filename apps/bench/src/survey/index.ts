import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { getRequestListener } from '@hono/node-server'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { type Site, serve, serveModule } from '@retro/core/testing/serve'
import type * as directory from '@retro/highscores/directory'
import type * as durableObject from '@retro/highscores/durable-object'
import type * as redis from '@retro/highscores/redis'
import type * as server from '@retro/highscores/server'
import type * as sqlite from '@retro/highscores/sqlite'
import { withRedis } from '../leaderboard/with-redis.js'
import { report } from '../report.js'
import type * as inPage from './in-page.js'
import type { Retro } from './probe.js'
import { boardProbes, fullBoard, USUAL_PLAYERS } from './probes/boards.js'
import { probesForAnywhere } from './probes/index.js'
import { storeProbes } from './probes/scores.js'
import { type ServerModules, withServerProbes } from './probes/server.js'
import { sqlBoardProbes } from './probes/sql-boards.js'
import { MOST_GROWTH, sizesAround, type Timing, timeProbes } from './time-probes.js'
import { watchUse } from './watch-use.js'

type Modules = Retro &
  typeof directory &
  typeof durableObject &
  typeof redis &
  typeof server &
  typeof sqlite &
  ServerModules

declare const lib: typeof inPage

const PACKAGES = fileURLToPath(new URL('../../../../packages', import.meta.url))
const manifests: { name: string; exports: object; unpkg?: string; folder: string }[] = readdirSync(
  PACKAGES,
).map((id) => ({
  ...JSON.parse(readFileSync(join(PACKAGES, id, 'package.json'), 'utf8')),
  folder: join(PACKAGES, id),
}))
/** A regular expression, to time only some probes. */
const ONLY = process.env.ONLY ?? ''

async function importEverything(): Promise<Modules> {
  const specifiers = manifests.flatMap(({ name, exports }) =>
    Object.keys(exports).flatMap((path) => (path.endsWith('.json') ? [] : name + path.slice(1))),
  )
  return Object.assign({}, ...(await Promise.all(specifiers.map((specifier) => import(specifier)))))
}

async function serveBoards(retro: Modules): Promise<Site> {
  const { leaderboardHandler, memoryRanks, Refusal } = retro
  const handle = leaderboardHandler({
    boards: await Promise.all(
      sizesAround(USUAL_PLAYERS).map((players) => fullBoard(retro, memoryRanks(), players)),
    ),
    origins: ['*'],
    accept({ score }) {
      if (score < 0) throw new Refusal('below zero')
      return { score }
    },
  })
  return serve(getRequestListener(handle))
}

async function surveyModules(retro: Modules, url: string): Promise<Timing[]> {
  const folder = mkdtempSync(join(tmpdir(), 'retro-survey-'))
  try {
    return await withRedis((client) =>
      timeProbes(
        [
          ...probesForAnywhere(retro, url),
          ...storeProbes(retro, 'directory', () => retro.directory(join(folder, crypto.randomUUID()))),
          ...storeProbes(retro, 'redis', () => retro.redis(client, crypto.randomUUID())),
          ...sqlBoardProbes(retro, () => join(folder, crypto.randomUUID())),
          ...boardProbes(retro, 'Redis', retro.redisRanks(client)),
        ],
        ONLY,
      ),
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}

async function surveyScripts(url: string): ReturnType<typeof lib.survey> {
  const site = await serveModule(fileURLToPath(new URL('in-page.ts', import.meta.url)))
  const browser = await chromium.launch(chromiumOptions())
  try {
    const page = await browser.newPage()
    await page.goto(site.url)
    for (const { folder, unpkg } of manifests)
      if (unpkg) await page.addScriptTag({ path: join(folder, unpkg) })
    return await page.evaluate(([url, only]) => lib.survey(url, only), [url, ONLY])
  } finally {
    await browser.close()
    site.close()
  }
}

function reportTimings(through: string, timings: Timing[]): void {
  for (const { name, sizes, ms, growth } of timings) {
    const costs = sizes.map((size, index) => `${Number((ms[index] * 1000).toPrecision(3))} µs for ${size}`)
    report({
      work: `${through}, ${name}`,
      measured: `${costs.join(', ')}; growth ${growth.toFixed(1)}`,
      target: `${MOST_GROWTH} at most`,
      met: growth <= MOST_GROWTH,
    })
  }
}

/** Times every public function and class: the modules in Node, the script builds in Chromium, and the server on each host. */
export async function run(): Promise<void> {
  const modules = await importEverything()
  const { watched: retro, used } = watchUse(modules)
  const boards = await serveBoards(retro)
  try {
    reportTimings('module', await surveyModules(retro, boards.url))
    const scripts = await surveyScripts(boards.url)
    reportTimings('script', scripts.timings)
    reportTimings('server', await withServerProbes(retro, (probes) => timeProbes(probes, ONLY)))
    // The last two run in other processes.
    for (const name of [...scripts.used, 'cloudflare', 'runCommandLine']) used.add(name)
  } finally {
    boards.close()
  }
  if (ONLY) return
  const missed = Object.entries(modules).flatMap(([name, value]) =>
    typeof value === 'function' && !used.has(name) ? name : [],
  )
  report({
    work: 'functions and classes with no probe',
    measured: missed.join(', ') || 'none',
    target: 'none',
    met: missed.length === 0,
  })
}
