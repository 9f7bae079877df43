// The build of every library: tsup runs in the library's folder, and finds this file above it.
import { readFileSync } from 'node:fs'
import type { Options } from 'tsup'

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'))

export default {
  // The export `./redis` is built from src/redis.ts.
  entry: Object.keys(exports)
    .filter((path) => path !== './package.json')
    .map((path) => `src/${path === '.' ? 'index' : path.slice('./'.length)}.ts`),
  format: ['esm', 'cjs'],
  dts: true,
  clean: true,
  // Inlines constants, which hot loops would otherwise load from variables. Names are kept.
  minifySyntax: true,
} satisfies Options
