import { readdirSync, readFileSync } from 'node:fs'
import fc from 'fast-check'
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
  [12.345, [{ name: '---', score: 12.345 }]],
  [{ scores: [5] }, [{ name: '---', score: 5 }]],
  [{ highScore: 3500 }, [{ name: '---', score: 3500 }]],
  [{ name: 'ADA', score: 5, data: [1] }, [{ name: 'ADA', score: 5, data: [1] }]],
  [['ADA', 5], [{ name: 'ADA', score: 5 }]],
  [[['007', 3500, 6]], [{ name: '007', score: 3500, data: { wave: 6 } }]],
  [[['ADA', 5, 6, 'hard']], [{ name: 'ADA', score: 5, data: { wave: 6, more: ['hard'] } }]],
  [[{ user: 'A', score: 1, date: '2024-02-29' }], [{ name: 'A', score: 1, date: Date.UTC(2024, 1, 29) }]],
  [[{ user: 'A', score: 1, date: '2024-02-31' }], [{ name: 'A', score: 1, data: { date: '2024-02-31' } }]],
  [
    [{ score: 1, date: '2023-02-29T10:00Z' }],
    [{ name: '---', score: 1, data: { date: '2023-02-29T10:00Z' } }],
  ],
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
  ['Dear Ada,\nwell played', 'the file is neither JSON nor a sheet with scores'],
  ['```json\n[1]\n```', 'starts with a code fence or a comment'],
  ['{"score":1}\n{"sco', 'row 2: the line is damaged or cut off'],
  ['[{"name":"ADA","sco', 'the file is damaged or cut off'],
  [Buffer.from('[1]', 'utf16le').toString(), 'the file is UTF-16'],
  [Buffer.from('[[5,"Zoë"]]', 'latin1').toString(), 'row 1: some text is garbled, so save the file as UTF-8'],
  ['{"format":"replay","seed":"a","scores":[3500]}', 'is not a table of scores: "scores" is bare numbers'],
  ['{"score":3500,"inputs":[1,2]}', 'no list of scores'],
  ['["n/a",900,100]', 'row 1: the score is "n/a"'],
  ['["3,500",900]', 'row 1: the score is "3,500", which is ambiguous'],
  [
    '[{"name":"A","score":"3.500"}]',
    'row 1: the score is "3.500", which is ambiguous, so write 3500 or 3.5000',
  ],
  ['3.500', 'which is ambiguous'],
  ['[1,9007199254740993]', 'row 2: the score is "9007199254740993", which has too many digits'],
  ['{"volume":3}', 'no list of scores under "entries" or "scores"'],
  ['{"scores":[1],"entries":[2]}', 'more than one list of scores: "scores" and "entries"'],
  ['[1,null]', 'row 2: the score is missing'],
  ['[1,2,1e999]', 'row 3: the score is Infinity, not a plain number'],
  ['[{"name":"A","score":"3,500"}]', 'row 1: the score is "3,500", which is ambiguous'],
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
    'the Construct array is ambiguous',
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

test.each([
  [
    ['007', 5, 2],
    ['42', 4, 1],
  ],
  [
    ['111', '3500'],
    ['222', '900'],
    ['333', '100'],
  ],
  [
    ['ADA', '3500'],
    ['007', '900'],
  ],
])('the Construct array %j, %j is ambiguous', (...grid) => {
  for (const each of [grid, turned(grid)]) expect(() => parse(construct(each))).toThrow('is ambiguous')
})

test('a Construct table is read right or refused, whatever its names and number types', () => {
  const number = fc.integer({ min: 1, max: 999 }).chain((value) => fc.constantFrom(value, `${value}`))
  const row = fc.tuple(fc.constantFrom('ADA', 'BO', '007', '42'), number, number)
  const padding = fc.array(fc.constantFrom([0, 0, 0], ['', 0, 0], ['', '', '']), { maxLength: 3 })
  const property = fc.property(fc.array(row, { minLength: 1, maxLength: 5 }), padding, (named, blanks) => {
    const grid = [...named, ...blanks]
    for (const each of [grid, turned(grid)]) {
      try {
        expect(rows({ entries: parse(construct(each)) })).toEqual(
          named.map(([name, score]) => `${name} ${score}`),
        )
      } catch (error) {
        expect(error.message).toContain('is ambiguous')
        expect(named.slice(1).filter(([name]) => /[A-Z]/.test(name))).toEqual([])
      }
    }
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})

test.each([
  ['3 500', 3500],
  ["3'500", 3500],
  ['1,234,567', 1234567],
  ['1.234.567', 1234567],
  ['3,500.25', 3500.25],
  ['3.500,25', 3500.25],
  ['-3,5', -3.5],
  ['0.500', 0.5],
  ['1234.500', 1234.5],
  ['9007199254740992', 2 ** 53],
])('the score %j has one meaning', (score, expected) => {
  expect(parse([{ score }])[0].score).toBe(expected)
})

test('whole numbers past 2^53 keep their digits, and other numbers their value', () => {
  const id = '76561198000000001'
  const text = `[{"user":${id},"score":${2 ** 60},"steam":[${id},"a ${id}",0.30000000000000004]}]`
  expect(parseScores(text)).toEqual([
    { name: id, score: 2 ** 60, data: { steam: [id, `a ${id}`, 0.1 + 0.2] } },
  ])
})

test('reads JSON Lines of any shape of row, with any line ends and blank lines', () => {
  const text = '{"user":"ADA","score":3}\r\n \r\n["BO",2]\r{"points":1,"name":"CY"}\n'
  expect(rows({ entries: parseScores(text) })).toEqual(['ADA 3', 'BO 2', 'CY 1'])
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
