import { dirname } from 'node:path'
import { describe, expect, it } from 'vitest'
import { linkProblems } from '../docs/link-problems.js'
import { readDoc } from '../docs/read-doc.js'
import { sampleProblems } from '../docs/sample-problems.js'
import { scratchFile } from './scratch-file.js'

describe('samples', () => {
  it.each(['\n', '\r\n'])('names the line of a misuse, with lines ending in %j', (newline) => {
    const lines = [
      '- In a list:',
      '',
      '  ```ts',
      "  import { Countdown } from '@retro/timer'",
      "  new Countdown({ duration: '20s' })",
      '  ```',
    ]
    const path = scratchFile('page.md', lines, newline)
    expect(sampleProblems(readDoc(path))).toEqual([
      `${path}:5: Type 'string' is not assignable to type 'number'.`,
    ])
  })

  it('checks each on its own, strictly', () => {
    const path = scratchFile('page.md', [
      '```ts',
      'declare global { var shared: number }',
      '```',
      '```ts',
      'const add = (n) => n + shared',
      '```',
      '```js',
      'missing()',
      '```',
    ])
    expect(sampleProblems(readDoc(path))).toEqual([
      `${path}:5: Parameter 'n' implicitly has an 'any' type.`,
      `${path}:5: Cannot find name 'shared'.`,
      `${path}:8: Cannot find name 'missing'.`,
    ])
  })

  it.each([
    ['json', '{ score: 1 }'],
    ['sh', 'echo "unclosed'],
    ['html', '<p>'],
    ['', 'const unmarked = 1'],
  ])('lets no faulty or unchecked %j sample by', (language, code) => {
    const path = scratchFile('page.md', [`\`\`\`${language}`, code, '```'])
    expect(sampleProblems(readDoc(path))).toEqual([expect.stringContaining(`${path}:2: `)])
  })

  it('lets a sample use React, Phaser and the Redis clients', () => {
    const path = scratchFile('page.md', [
      '```tsx',
      "import { Redis } from 'ioredis'",
      "import Phaser from 'phaser'",
      "import { useState } from 'react'",
      "import { createClient } from 'redis'",
      'const used = [new Redis(), new Phaser.Scene(), createClient()]',
      'const View = () => <p>{useState(used.length)[0]}</p>',
      '```',
    ])
    expect(sampleProblems(readDoc(path))).toEqual([])
  })
})

it('finds the links and images that lead nowhere', () => {
  const path = scratchFile('my page.md', [
    '\uFEFF# The `drive` loop',
    '[fine](my%20page.md#the-drive-loop), [fine](#the-drive-loop), [fine](https://example.invalid/a.md),',
    '`[code](code.md)` and [gone](gone.md)',
    '',
    '| Picture |',
    '| --- |',
    '| [![gone](gone.svg)](#nowhere) |',
    '',
    '<img alt="gone" src="gone.gif">',
  ])
  expect(linkProblems(readDoc(path), dirname(path))).toEqual([
    `${path}:3: gone.md leads to no file`,
    `${path}:7: #nowhere leads to no heading`,
    `${path}:7: gone.svg leads to no file`,
    `${path}:9: gone.gif leads to no file`,
  ])
})
