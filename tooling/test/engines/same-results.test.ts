import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { ENGINES } from './engines.js'

const root = fileURLToPath(new URL('../../..', import.meta.url))
const read = (...path) => readFileSync(join(root, ...path), 'utf8')
const pinned = (library, name) => JSON.parse(read('packages', library, 'test/fixtures', `${name}.json`))
const REPLAYS = 'apps/demo/test/replays'
const replays = readdirSync(join(root, REPLAYS)).map((name) => read(REPLAYS, name))

const PROGRAM = `
  import { verifyReplay } from './internal/rules/src/index.js'
  import * as replay from './packages/replay/src/index.js'
  import { mathsOutputs } from './packages/replay/test/maths-outputs.js'
  import { seededOutputs, shapedOutputs } from './packages/seeded-maze/test/seeded-outputs.js'
  import { timelineOutputs } from './packages/timer/test/timeline-outputs.js'

  globalThis.results = JSON.stringify({
    seeds: seededOutputs(),
    shapes: shapedOutputs(),
    timelines: timelineOutputs(),
    maths: mathsOutputs(replay),
    replays: ${JSON.stringify(replays)}.map((text) => verifyReplay(text).scores),
  })`
const { outputFiles } = await build({
  stdin: { contents: PROGRAM, resolveDir: root },
  bundle: true,
  write: false,
})
const [{ text: script }] = outputFiles

test.each(Object.keys(ENGINES))('%s gives the pinned seeds, timelines, maths and replays', async (engine) => {
  expect(JSON.parse(await ENGINES[engine](script))).toEqual({
    seeds: pinned('seeded-maze', 'pinned'),
    shapes: pinned('seeded-maze', 'pinned-shapes'),
    timelines: pinned('timer', 'pinned'),
    maths: pinned('replay', 'maths'),
    replays: replays.map((text) => JSON.parse(text).scores),
  })
})
