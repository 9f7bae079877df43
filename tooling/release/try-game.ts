import { deepStrictEqual } from 'node:assert'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { build } from 'esbuild'
import ts from 'typescript'
import { libraries } from '../libraries.js'
import { run } from '../run.js'
import { RUNTIMES } from '../runtimes.js'
import { tryServer } from './try-server.js'

const GAME = 'tooling/release/game.ts'
/** try-server.ts uses this one. */
const ONLY_ON_NODE = '@retro/server/node'
const { resolve } = createRequire(import.meta.url)

// No DOM types, no Node types and no skipLibCheck: the packages' types must stand alone.
const STRICT = { strict: true, target: 'es2022', lib: ['es2022'], types: [] }
const PROJECTS = {
  node16: { compilerOptions: { ...STRICT, module: 'node16' }, files: ['game.mts', 'game.cts'] },
  bundler: {
    compilerOptions: { ...STRICT, module: 'esnext', moduleResolution: 'bundler', noEmit: true },
    files: ['game.mts'],
  },
}

const EXPECTED = {
  clock: '0:05',
  livesLeft: 2,
  sameMaze: true,
  corners: [
    { x: 0, y: 0 },
    { x: 5, y: 3 },
  ],
  hosted: { score: 1, stranger: 'Refusal', worker: 404 },
  pillars: 'WSEEWESN',
  points: [400],
  verified: 38,
  online: ['ranked', 'refused'],
  storeFailures: ['this database is closed', 'this client runs no scripts', 'this database is closed'],
  reopened: Object.fromEntries(
    ['memory', 'indexedDb', 'webStorage', 'directory', 'redis'].map((store) => [store, ['BOB', 'ADA']]),
  ),
}

function checkImportsEverything(source: string): void {
  const imported = ts.preProcessFile(source).importedFiles.map(({ fileName }) => fileName)
  for (const { specifier } of libraries().flatMap(({ entryPoints }) => entryPoints)) {
    if (!imported.includes(specifier) && specifier !== ONLY_ON_NODE)
      throw new Error(`${GAME} must use ${specifier}`)
  }
}

/** Starts a project in the new `folder`, lets `install` fill it, then compiles game.ts and runs it in each runtime. */
export async function tryGame(folder: string, install: (folder: string) => Promise<void>): Promise<void> {
  const source = readFileSync(GAME, 'utf8')
  checkImportsEverything(source)
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "private": true }')
  await install(folder)
  await tryServer(folder)

  // pnpm points NODE_PATH into the checkout, where `require` would find what the install left out.
  const node = (...args: string[]): Promise<string> =>
    run(process.execPath, args, { cwd: folder, env: {}, extendEnv: false })
  for (const file of PROJECTS.node16.files) writeFileSync(join(folder, file), source)
  for (const [name, project] of Object.entries(PROJECTS)) {
    writeFileSync(join(folder, `tsconfig.${name}.json`), JSON.stringify(project))
    await node(resolve('typescript/bin/tsc'), '--project', `tsconfig.${name}.json`)
  }
  // Older Nodes cannot require an ES module, so the CJS build must not need to.
  const runtimes = { Node: (file: string) => node('--no-experimental-require-module', file), ...RUNTIMES }
  await build({
    entryPoints: [resolve('fake-indexeddb/auto')],
    bundle: true,
    outfile: join(folder, 'indexeddb.mjs'),
  })
  for (const [runtime, runFile] of Object.entries(runtimes)) {
    for (const file of ['game.mjs', 'game.cjs']) {
      const trial = `${runtime}-${file}`
      const main = join(folder, `${trial}.mjs`)
      const play = `console.log(JSON.stringify(await play('${trial}-scores')))`
      writeFileSync(main, `import './indexeddb.mjs'; import { play } from './${file}'; ${play}`)
      deepStrictEqual({ [trial]: JSON.parse(await runFile(main)) }, { [trial]: EXPECTED })
    }
  }
}
