// The build of every library: tsup runs in the library's folder, and finds this file above it.
import { readFileSync } from 'node:fs'
import type { Options } from 'tsup'
import { buildStandalone } from './tooling/build-standalone.js'

const NOT_FOR_PAGES = ['./directory', './redis', './sqlite', './durable-object', './server']

const { exports, unpkg } = JSON.parse(readFileSync('package.json', 'utf8'))
const paths = Object.keys(exports).filter((path) => path !== './package.json')

/** The export `./redis` is built from src/redis.ts. */
const sourceOf = (path: string): string => `src/${path === '.' ? 'index' : path.slice('./'.length)}.ts`

export default {
  entry: paths.map(sourceOf),
  format: ['esm', 'cjs'],
  dts: true,
  clean: true,
  // Inlines constants, which hot loops would otherwise load from variables. Names are kept.
  minifySyntax: true,
  onSuccess: () =>
    buildStandalone(paths.filter((path) => !NOT_FOR_PAGES.includes(path)).map(sourceOf), unpkg),
} satisfies Options
