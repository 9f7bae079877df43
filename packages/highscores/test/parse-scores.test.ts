import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { HighScores, memory, parseScores } from '../src/index.js'
import { rows } from './support/faulty.js'

const folder = new URL('./fixtures/scores/', import.meta.url)
const parse = (value) => parseScores(JSON.stringify(value))
const construct = (grid) => ({ c2array: true, data: grid.map((line) => line.map((cell) => [cell])) })
const turned = (grid) => grid[0].map((_, y) => grid.map((line) => line[y]))

const savings = {
  'as it is': (text) => text,
  'by Notepad': (text) =>
    `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  'with keys in capitals': (text) => text.replace(/"\w+":/g, (key) => key.toUpperCase()),
  'with numbers as strings': (text) =>
    JSON.stringify(JSON.parse(text), (_, value) => (typeof value === 'number' ? `${value}` : value)),
}
const nameless = { 'best.json': ['--- 3500'], 'numbers.json': ['--- 3500', '--- 900', '--- 100'] }

describe.each(readdirSync(folder))('%s', (file) => {
  test.each(Object.keys(savings))('saved %s', async (how) => {
    const text = savings[how](readFileSync(new URL(file, folder), 'utf8'))
    const table = await HighScores.open({ storage: memory() })
    await table.import(parseScores(text))
    await table.import(parseScores(text))
    expect(rows(table)).toEqual(nameless[file] ?? ['ADA 3500', 'Pirate Queen 900', 'BO 100'])
    const data = table.entries.map((entry) => entry.data)
    expect(data).toEqual(
      file.startsWith('construct') ? [{ wave: 6 }, { wave: 2 }, { wave: 1 }] : data.map(() => undefined),
    )
  })
})

test.each([
  [[], []],
  [{ High_Scores: [{ 'Player Name': ' ADA ', Points: ' 007 ' }] }, [{ name: 'ADA', score: 7 }]],
  [
    [
      ['ADA', 5],
      [6, '007'],
    ],
    [
      { name: 'ADA', score: 5 },
      { name: '007', score: 6 },
    ],
  ],
  [
    [
      { name: 0, score: '-1.5e1' },
      { name: '', score: 0 },
    ],
    [
      { name: '0', score: -15 },
      { name: '---', score: 0 },
    ],
  ],
  [[{ id: 1, name: 'A', score: 1, Level: 3 }], [{ name: 'A', score: 1, data: { id: 1, Level: 3 } }]],
  [[{ name: 'A', score: 1, data: [3] }], [{ name: 'A', score: 1, data: [3] }]],
  [[{ name: 'A', score: 1, date: '2024-02-01T00:00:00Z' }], [{ name: 'A', score: 1, date: 1706745600000 }]],
  [[{ name: 'A', score: 1, date: '1706745600000' }], [{ name: 'A', score: 1, date: 1706745600000 }]],
  [[{ name: 'A', score: 1, date: '01/02/2024' }], [{ name: 'A', score: 1, data: { date: '01/02/2024' } }]],
])('reads %j', (value, expected) => {
  expect(parse(value)).toEqual(expected)
})

test.each([
  [[['ADA', 5, 2]], ['ADA 5']],
  [
    [
      ['ADA', 5],
      ['BO', 4],
    ],
    ['ADA 5', 'BO 4'],
  ],
  [
    [
      ['ADA', 0, 0],
      ['BO', 0, 0],
      [0, 0, 0],
    ],
    ['ADA 0', 'BO 0'],
  ],
  [
    [
      ['ADA', 5, 2],
      ['', 0, 0],
      ['', 0, 0],
    ],
    ['ADA 5'],
  ],
  [
    [
      ['007', 5, 2],
      ['BO', 4, 1],
      ['42', 3, 1],
    ],
    ['007 5', 'BO 4', '42 3'],
  ],
  [
    [
      ['ADA', 5, 2],
      ['0', 4, 1],
      ['BO', 3, 1],
    ],
    ['ADA 5', '0 4', 'BO 3'],
  ],
  [
    [
      ['ADA', 5, 2],
      ['007', 4, 1],
      [0, 0, 0],
      [0, 0, 0],
    ],
    ['ADA 5', '007 4'],
  ],
  [
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    [],
  ],
])('reads the Construct array %j either way round', (grid, expected) => {
  for (const each of [grid, turned(grid)]) expect(rows({ entries: parse(construct(each)) })).toEqual(expected)
})

test.each([
  ['', 'the file is empty'],
  ['name,score\nADA,5', 'the file is not JSON'],
  ['[{"name":"ADA","sco', 'the file is damaged or cut off'],
  [Buffer.from('[1]', 'utf16le').toString(), 'the file is UTF-16'],
  [
    Buffer.from('[[5,"Zoë"]]', 'latin1').toString(),
    'row 1: the name "Zo\ufffd" is garbled, so save the file as UTF-8',
  ],
  ['null', 'the file has no list of scores, only null'],
  ['{"volume":3}', 'no list of scores under "entries" or "scores"'],
  ['{"scores":[1],"entries":[2]}', 'more than one list of scores: "scores" and "entries"'],
  ['[1,null]', 'row 2: the score is missing'],
  ['[1,2,1e999]', 'row 3: the score is Infinity, not a plain number'],
  ['[{"name":"A","score":"3,500"}]', 'row 1: the score is "3,500", not a plain number like 3500'],
  ['[{"name":"A","score":""}]', 'row 1: the score is missing'],
  ['[{"name":"A","score":"0x10"}]', 'row 1: the score is "0x10", not a plain number'],
  ['[{"name":"A","time":5}]', 'row 1: there is no "score" among the fields "name, time"'],
  ['[{"score":1,"Score":2}]', 'row 1: "score" and "Score" are the same field twice'],
  ['[{"name":"A\\u0007","score":1}]', 'row 1: name must be 1 to 32 visible characters'],
  ['[{"name":{},"score":1}]', 'row 1: name must be 1 to 32 visible characters'],
  ['[[1,"A"],["2","3"]]', 'row 2: ["2", "3"] is not one name and one score'],
  ['[[1,"A",2]]', 'row 1: [1, "A", 2] is not one name and one score'],
  ['{"c2array":true,"data":[1]}', 'nested three deep'],
  ['{"c2array":true,"data":[[["A",5]]]}', 'has a depth of 2'],
  [
    JSON.stringify(
      construct([
        ['A', 5],
        ['', 4],
        ['B', 3],
      ]),
    ),
    'row 2: the name is blank, but named rows follow it',
  ],
  [
    JSON.stringify(
      construct([
        [1, 2],
        [3, 4],
      ]),
    ),
    'tell its rows from its columns',
  ],
])('names what is wrong with %j', (text, message) => {
  expect(() => parseScores(text)).toThrow(message)
})

describe.each([
  ['', 0, 0],
  ['', 100, 1],
  [' ', '100', '1'],
  ['', '', ''],
  [0, 0, 1],
  [0, 100, 1],
  ['0', '0', '1'],
])('a Construct table padded with %j, %j, %j', (...padding) => {
  const named = [
    ['ADA', '3500', 6],
    ['BO', 900, '2'],
    ['007', 100, 1],
  ]
  const bothWays = (grid) => [grid, turned(grid)].map((each) => () => parse(construct(each)))

  test.each([0, 1, 2, 3])('gives its %i named rows', (count) => {
    const expected = ['ADA 3500', 'BO 900', '007 100'].slice(0, count)
    for (const length of [2, 3, 8]) {
      for (const read of bothWays([...named.slice(0, count), ...Array(length).fill(padding)])) {
        expect(rows({ entries: read() })).toEqual(expected)
      }
    }
  })

  test.each([1, 2])('is refused if named row %i follows a blank', (index) => {
    for (const read of bothWays([named[0], ['', 50, 1], padding, named[index], padding])) {
      expect(read).toThrow('row 2: the name is blank, but named rows follow it')
    }
  })
})

test.each(['', 0])('a Construct table that starts with a row of %j loses no named row', (blank) => {
  const grid = [Array(3).fill(blank), ['BO', 4, 1]]
  for (const each of [grid, turned(grid)])
    expect(() => parse(construct(each))).toThrow('row 1: the name is blank')
})

test.each([
  [
    ['ADA', 5, '-'],
    ['', '-', '-'],
  ],
  [
    ['ADA', 5, 2, 9],
    [0, 50, 1, 1],
  ],
])('a lone Construct record %j is told from its padding %j', (...grid) => {
  for (const each of [grid, turned(grid)])
    expect(rows({ entries: parse(construct(each)) })).toEqual(['ADA 5'])
})

test('the limit is 500,000 rows, and is checked before any row is read', () => {
  expect(() => parse(Array(500_000).fill(null))).toThrow('row 1: the score is missing')
  expect(() => parse(Array(500_001).fill(null))).toThrow('the file has more than 500,000 rows')
})

test('the limit is 10 MB of UTF-8', () => {
  const limit = 10 * 1024 * 1024
  expect(parseScores('[1]'.padEnd(limit))).toHaveLength(1)
  expect(() => parseScores('[1]'.padEnd(limit + 1))).toThrow('the file is over 10 MB')
  expect(() => parseScores('é'.repeat(limit / 2 + 1))).toThrow('the file is over 10 MB')
  expect(() => parseScores(null)).toThrow('text must be a string, got null')
})

test('a __proto__ key stays data', () => {
  const [{ data }] = parseScores('[{"score":1,"__proto__":{"admin":true}}]')
  expect(Object.keys(data)).toEqual(['__proto__'])
  expect(data.admin).toBeUndefined()
})
