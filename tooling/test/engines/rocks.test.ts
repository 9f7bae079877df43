import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { chromium } from '@playwright/test'
import { chromiumOptions } from '@retro/core/testing/chromium'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { run } from '../../run.js'
import { ENGINES, printing } from './engines.js'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const pinned = JSON.parse(readFileSync(join(root, 'packages/replay/test/fixtures/maths.json'), 'utf8'))
const RUNS = 60
const FIVE_MINUTES = 5 * 60 * 60

const { Firefox, JavaScriptCore, Bun } = ENGINES
const Node = printing((file) => run(process.execPath, [file]))
async function Chromium(script) {
  const browser = await chromium.launch(chromiumOptions())
  try {
    return await (await browser.newPage()).evaluate(`${script}; results`)
  } finally {
    await browser.close()
  }
}

/** Puts `Math`'s functions in the place of the package's own. */
const withMath = {
  name: 'with-math',
  setup(bundler) {
    bundler.onResolve({ filter: /^@retro\/replay$/ }, () => ({ path: 'replay', namespace: 'math' }))
    bundler.onLoad({ filter: /^/, namespace: 'math' }, () => ({
      contents: `export * from './packages/replay/dist/index.js'
        export const { sin, cos, tan, atan2, hypot, exp, log, pow } = Math`,
      resolveDir: root,
    }))
  },
}

async function bundle(plugins, results) {
  const contents = `
    import * as replay from '@retro/replay'
    import { mathsOutputs } from '../../packages/replay/test/maths-outputs.js'
    import { rules } from './rocks/rules/rules.js'
    import { flownRun } from './test/support/rocks-run.js'
    globalThis.results = JSON.stringify(${results})`
  const stdin = { contents, resolveDir: join(root, 'apps/examples') }
  return (await build({ stdin, plugins, bundle: true, write: false })).outputFiles[0].text
}

/** Records the runs in Node. Gives, for each engine, how many of them it refuses, and its maths' bits. */
async function verifyEverywhere(plugins) {
  const setups = Array.from({ length: RUNS }, (_, seed) => ({
    seed,
    player: 'ada',
    options: ['dart', 'fan', 'lance'][seed % 3],
  }))
  const replays = await Node(await bundle(plugins, `${JSON.stringify(setups)}.map(flownRun)`))
  expect(JSON.parse(replays).map(({ steps }) => steps)).toEqual(Array(RUNS).fill(FIVE_MINUTES))
  const script = await bundle(
    plugins,
    `{
      maths: mathsOutputs(replay),
      differing: ${replays}.filter((run) => {
        try {
          replay.verify(rules, run)
        } catch (error) {
          if (error.code !== 'differs') throw error
          return true
        }
      }).length,
    }`,
  )
  const found = {}
  for (const [name, engine] of Object.entries({ Node, Chromium, Firefox, JavaScriptCore, Bun })) {
    found[name] = JSON.parse(await engine(script))
  }
  return found
}

test('sixty five-minute runs of Rocks, and the pinned maths, agree in every engine', async () => {
  for (const [name, found] of Object.entries(await verifyEverywhere([]))) {
    expect(found, name).toEqual({ differing: 0, maths: pinned })
  }
})

test("with Math's functions, they do not", async () => {
  const { Node, ...others } = await verifyEverywhere([withMath])
  const counts = Object.entries(others).map(([name, { differing }]) => `${differing} in ${name}`)
  console.log(`Of ${RUNS} runs with Math's functions, these differ from Node's: ${counts.join(', ')}.`)
  expect(Node.differing).toBe(0)
  expect(Math.max(...Object.values(others).map(({ differing }) => differing))).toBeGreaterThan(0)
  expect(others.JavaScriptCore.maths).not.toEqual(Node.maths)
})
