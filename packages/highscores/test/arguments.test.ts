import { expect, test } from 'vitest'
import { HighScores, memory } from '../src/index.js'

const open = (options) => HighScores.open({ storage: memory(), ...options })
const failure = (promise) => promise.then(() => 'accepted', String)
const nested = (depth, width) => Array.from({ length: depth }).reduce((inner) => Array(width).fill(inner), 0)
const circle = {}
circle.self = circle

test.each([
  [{ storage: undefined }, 'TypeError: storage must be an object, got undefined'],
  [{ storage: { list() {} } }, 'TypeError: storage.put must be a function, got undefined'],
  [{ size: 0 }, 'RangeError: size must be a whole number from 1 to 1000, got 0'],
  [{ size: 1001 }, 'RangeError: size must be a whole number from 1 to 1000, got 1001'],
  [{ size: 2.5 }, 'RangeError: size must be a whole number from 1 to 1000, got 2.5'],
  [{ size: '8' }, 'TypeError: size must be a whole number from 1 to 1000, got "8"'],
  [{ order: 'asc' }, 'RangeError: order must be "highest" or "lowest", got "asc"'],
  [{ ties: 'last' }, 'RangeError: ties must be "first" or "shared", got "last"'],
  [{ timeout: Infinity }, 'RangeError: timeout must be a whole number from 1 to 2147483647, got Infinity'],
  [{ onProblem: null }, 'TypeError: onProblem must be a function, got null'],
  [{ defaults: {} }, 'TypeError: defaults must be an array, got an object'],
  [{ defaults: [{ name: 'A' }] }, 'TypeError: defaults[0].score must be a finite number, got undefined'],
])('open refuses %o', async (options, message) => {
  expect(await failure(open(options))).toBe(message)
})

test.each([
  [{ score: NaN }, 'RangeError: score must be a finite number, got NaN'],
  [{ score: '5' }, 'TypeError: score must be a finite number, got "5"'],
  [{ id: 5 }, 'TypeError: id must be a string, got 5'],
  [{ data: 'é'.repeat(131_072) }, 'RangeError: data must be at most 262144 bytes, got 262146'],
  [{ id: 'x'.repeat(2e7) }, 'RangeError: id.length must be a whole number from 0 to 1024, got 20000000'],
  [{ data: nested(20_000, 1) }, 'RangeError: data must be at most 1000 deep, got an array'],
  [{ data: circle }, 'RangeError: data must be at most 1000 deep, got an object'],
  [{ data: nested(100, 2) }, 'RangeError: data must be at most 262144 bytes, got 524369'],
  [
    { data: Array(12_000).fill(-1.2345678901234567e-6) },
    'RangeError: data must be at most 262144 bytes, got 312001',
  ],
  [{ data: { time: NaN } }, 'TypeError: data must be JSON with no Date or Map, got NaN'],
  [{ data: [new Map()] }, 'TypeError: data must be JSON with no Date or Map, got an object'],
  [{ data: { at: new Date() } }, 'TypeError: data must be JSON with no Date or Map, got an object'],
  [{ data: new Uint8Array(2) }, 'TypeError: data must be JSON with no Date or Map, got an object'],
  [{ data() {} }, 'TypeError: data must be JSON with no Date or Map, got a function'],
])('submit refuses a bad field: %#', async (fields, message) => {
  const table = await open()
  expect(await failure(table.submit({ name: 'ADA', score: 1, ...fields }))).toBe(message)
  await table.refresh()
  expect(table.entries).toEqual([])
})

test.each([
  '0',
  '李',
  'محمد',
  'می\u200cنا',
  '<b>"x"</b>',
  '__proto__',
  'e\u0301'.repeat(32),
  '👨‍👩‍👧‍👦'.repeat(32),
])('the name %s is kept as typed', async (name) => {
  const table = await open()
  await table.submit({ name, score: 1 })
  expect(table.entries[0].name).toBe(name)
})

test.each([
  '',
  '  ',
  '\u200b',
  '\u3164',
  '\u2800',
  'A\nB',
  'A\0',
  'A\u202eB',
  '\ud83d',
  'A'.repeat(33),
  `A${'\u0301'.repeat(600)}`,
])('a blank, long or controlling name is refused: %#', async (name) => {
  const table = await open()
  const message = /^RangeError: name must be 1 to 32 visible characters/
  expect(await failure(table.submit({ name, score: 1 }))).toMatch(message)
  expect(await failure(table.rename('id', name))).toMatch(message)
})

test('data at the limit of nesting is stored, and opens again', async () => {
  const storage = memory()
  await (await open({ storage })).submit({ name: 'ADA', score: 1, data: nested(1000, 1) })
  expect(JSON.stringify((await open({ storage })).entries[0].data)).toHaveLength(2001)
})

test('the other methods check their arguments', async () => {
  const table = await open()
  await table.submit({ name: 'ADA', score: 1 })
  expect(await failure(HighScores.open())).toBe('TypeError: options must be an object, got undefined')
  expect(await failure(table.remove())).toBe('TypeError: id must be a string, got undefined')
  expect(await failure(table.import('[]'))).toBe('TypeError: rows must be an array, got "[]"')
  expect(() => table.rankOf(NaN)).toThrow(RangeError)
  expect(() => table.subscribe()).toThrow(TypeError)
  expect(table.entries).toHaveLength(1)
})
