import { dirname } from 'node:path'
import { expect, it } from 'vitest'
import { importProblems } from '../packages/import-problems.js'
import { packedLinkProblems } from '../packages/packed-link-problems.js'
import { scratchFile } from './scratch-file.js'

const packed = (files: Record<string, string[]>) =>
  Object.entries(files).map(([name, lines]) => ({ name, text: lines.join('\n') }))

it('finds the links that would be dead in an installed package', () => {
  const outside = scratchFile('guide.md', ['# Guide'])
  const files = packed({
    'README.md': [
      '# Tasks',
      '[a](docs/more.md#more) [b](https://example.invalid/)',
      '[c](../guide.md)',
      '[d](src/index.ts)',
    ],
    'docs/more.md': [
      '# More',
      '[e](../README.md#tasks) ![f](map.svg)',
      '[g](../README.md#gone)',
      '![h](gone.svg)',
    ],
    'docs/map.svg': ['<svg/>'],
  })
  expect(packedLinkProblems(files, `${dirname(outside)}/package`)).toEqual([
    'README.md:3: ../guide.md leads to no file in the tarball',
    'README.md:4: src/index.ts leads to no file in the tarball',
    'docs/more.md:3: ../README.md#gone leads to no heading in the tarball',
    'docs/more.md:4: gone.svg leads to no file in the tarball',
  ])
})

it('finds what a package needs and would not have, installed alone', () => {
  const files = packed({
    'dist/index.js': [
      "import 'node:fs'",
      "import './chunk.js'",
      "import '@noble/hashes/sha2'",
      "await import('redis')",
    ],
    'dist/index.cjs': ["require('@retro/replay')"],
    'dist/index.d.ts': ["import type { Clock } from '@retro/core'"],
    'README.md': ["import 'phaser'"],
  })
  expect(importProblems(files, ['@noble/hashes', '@retro/replay'])).toEqual([
    expect.stringContaining('it depends on @retro/replay'),
    expect.stringContaining('dist/index.js imports redis'),
    expect.stringContaining('dist/index.cjs imports @retro/replay'),
    expect.stringContaining('dist/index.d.ts imports @retro/core'),
  ])
})
