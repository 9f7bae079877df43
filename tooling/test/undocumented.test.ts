import { expect, it } from 'vitest'
import { undocumented } from '../packages/undocumented.js'
import { scratchFile } from './scratch-file.js'

it('finds the exports and public members that have no doc comment', () => {
  const file = scratchFile('index.d.ts', [
    'interface Base { inherited: number }',
    '/** Said. */ interface Options extends Base {',
    '  /** Said. */ said: number',
    '  // Not a doc comment.',
    '  optional?: number',
    '}',
    '/** Said. */ declare class Clock {',
    '  #private',
    '  private hidden',
    '  constructor()',
    '  static open(): Clock',
    '  get time(): number',
    '}',
    '/** Said. */ declare const preset: { rules: number }',
    "/** Said. */ type Side = 'north' | { custom: string }",
    'declare function bare(): void',
    'export { bare, Clock, type Options, preset, type Side }',
  ])
  expect(undocumented([file]).sort()).toEqual([
    'Clock.open',
    'Clock.time',
    'Options.inherited',
    'Options.optional',
    'Side.custom',
    'bare',
    'preset.rules',
  ])
})
