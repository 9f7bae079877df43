import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { parseScores } from '../src/index.js'

const scores = [
  { name: 'Zoë', score: 3500 },
  { name: '007', score: 900 },
  { name: 'Pirate Queen', score: 100 },
]
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`

const savings = {
  'as it is': (text) => text,
  'by Excel': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  'with mixed line ends': (text) => text.replace('\n', '\r').replace('\n', '\r\n'),
  'with a title': (text) => `High score||\n||\n${text}`,
  'with comments': (text) => `# Saved 2024-02-01\n# By the club\n${text}`,
  'with blank rows': (text) => `\n${text.replaceAll('\n', '\n|\n  \n')}\n||`,
  'with empty columns around it': (text) => text.replace(/.+/g, '|$&|'),
  'with every cell in quotes': (text) => text.replace(/[^|\n]+/g, quote),
  'with spaces before quotes': (text) => text.replace(/[^|\n]+/g, ' "$&"'),
  'with a sep= line': (text) => `sep=|\n${text}`,
  'with spaces between thousands': (text) => text.replace('3500', '3\xa0500'),
  'with two decimals': (text) => text.replaceAll('00|', '00.00|').replace(/00$/gm, '00.00'),
}

describe.each([
  'Name|Score\nZoë|3500\n007|900\nPirate Queen|100',
  'Rank|POINTS |Player\n1|3500|Zoë\n2|900|007\n3|100|Pirate Queen',
  'Zoë|3500\n007|900\nPirate Queen|100',
  '3500|Zoë\n900|007\n100|Pirate Queen',
  '1|Zoë|3500\n2|007|900\n3|Pirate Queen|100',
])('%j', (sheet) => {
  test.each(Object.keys(savings))('saved %s', (how) => {
    for (const separator of [',', ';', '\t', '|']) {
      expect(parseScores(savings[how](sheet).replaceAll('|', separator))).toEqual(scores)
    }
  })
})

test.each([
  ['name,score\nA,"3,500"\nB,900', [3500, 900]],
  ['name;score\nA;3.500\nB;900', [3500, 900]],
  ['name,score\nA,"1,234,567"\nB,"3,512"', [1234567, 3512]],
  ['name,score\nA,12.345\nB,13.1', [12.345, 13.1]],
  ['name;score\nA;12,345\nB;13,1', [12.345, 13.1]],
  ['score\n5\n4', [5, 4]],
  ['5\n4', [5, 4]],
  ['name,score', []],
  ['[TAG] Ada,5', [5]],
  ['A,5\nB,4\nTotal,3', [5, 4, 3]],
])('the scores in %j are %j', (text, expected) => {
  expect(parseScores(text).map(({ score }) => score)).toEqual(expected)
})

test.each([
  'Zoë 3500\n007 900\nPirate Queen 100',
  '3500 Zoë\r\n900 007\r\n100 Pirate Queen\r\n',
  '# Saved in 2024\nHall of fame\n\n1. Zoë: 3500\n2. 007 900\n3. Pirate Queen - 100',
  'Rank Name Score\n1 Zoë 3500\n2 007 900\n3 Pirate Queen 100',
  'Player name   High score\nZoë           3500\n007           900\nPirate Queen  100',
  '| Name | Score |\n| --- | ---: |\n| Zoë | 3500 |\n| 007 | 900 |\n| Pirate Queen | 100 |',
  'Display Name,Score\nZoë,3500\n007,900\nPirate Queen,100',
])('reads %j', (text) => {
  expect(parseScores(text)).toEqual(scores)
})

test.each([
  ['TEAM|Ada,5\nTEAM|Bo,4', ['TEAM|Ada 5', 'TEAM|Bo 4']],
  ['Ada|3,500,000\nBo|1,200,000', ['Ada 3500000', 'Bo 1200000']],
  ['Top 10\n\n3 500\n900', ['--- 3500', '--- 900']],
  ['Player 1,500\nPlayer 2,30', ['Player 1 500', 'Player 2 30']],
])('a pipe or a space in %j gives %j', (text, expected) => {
  expect(parseScores(text).map(({ name, score }) => `${name} ${score}`)).toEqual(expected)
})

test.each([
  'name,score,wave\nADA,3500,6.0',
  'name;score;wave\nADA;3500;6,00',
  'ADA,3500,06',
  '[{ "name": "ADA", "score": 3500, "wave": "6" }]',
  '[["ADA", 3500, "6.0"]]',
])('the wave in %j is a number', (text) => {
  expect(parseScores(text)).toEqual([{ name: 'ADA', score: 3500, data: { wave: 6 } }])
})

test.each([202403051200, 240305120000, 20240305120000, 1709640000, 1709640000000000])(
  'the date %d is not in ms, and is kept in data',
  (date) => {
    const expected = [{ name: 'ADA', score: 1, data: { date } }]
    expect(parseScores(`name,score,date\nADA,1,${date}`)).toEqual(expected)
    expect(parseScores(JSON.stringify([{ name: 'ADA', score: 1, date }]))).toEqual(expected)
  },
)

test.each([
  ['ADA,3500,6,hard', { data: { wave: 6, 'column 4': 'hard' } }],
  ['Name,Score,WAVE,maxCombo,Code,Note\nADA,3500,6,2,007,', { data: { wave: 6, maxCombo: 2, code: '007' } }],
  ['name,score,note\nADA,3500,"one,\n""two"""', { data: { note: 'one,\n"two"' } }],
  ['name,score,date\nADA,3500,2024-02-01', { date: Date.UTC(2024, 1, 1) }],
  ['id,name,score,date,isDefault\n7,ADA,3500,,TRUE', { id: '7', isDefault: true }],
])('the other cells in %j give %j', (text, expected) => {
  expect(parseScores(text)).toEqual([{ name: 'ADA', score: 3500, ...expected }])
})

test.each([
  ['Title\n\nname,score\nA,1\n\nB,', 'row 6: the score is missing'],
  ['A,\nB,1', 'row 1: the score is missing'],
  ['name,score\nA,3.500\nB,900', 'row 2: the score is "3.500", which is ambiguous'],
  ['name,score\nA,"3,512"\nB,900', 'row 2: the score is "3,512", which is ambiguous'],
  ['name,score\nA,9007199254740993', 'row 2: the score is "9007199254740993", which has too many digits'],
  ['name,score\nA,3,500', 'row 2: there are more cells than headings'],
  ['name,score\nA,1\n"B,2\nC,3', 'row 3: a quotation mark is out of place'],
  ['name,time\nA,1', 'row 1: there is no "score" among the fields "name, time"'],
  ['name,score,Score\nA,1,2', 'row 1: "score" and "score" are the same field twice'],
  ['A,1\nname,score\nB,2', 'row 1: there is a score above the headings'],
  ['A,5\nB,4\nTotal,9', 'row 3: this is a total'],
  ['A,3,500\nB,900', 'the columns are ambiguous'],
  ['007,3500\n42,900', 'the columns are ambiguous'],
  ['Player 1 3500\nPlayer 2 900', 'the columns are ambiguous'],
  ['ADA 3 500\nBO 900', 'the columns are ambiguous'],
  ['1. cat\n2. dog', 'the columns are ambiguous'],
  ['name score\nPlayer 1 3500', 'row 2: there are more cells than headings'],
  ['name wave score\nADA 3500', 'row 2: a cell is missing'],
  ['3500,A,6', 'the columns are ambiguous'],
  [Buffer.from('name,score\nZoë,1', 'latin1').toString(), 'row 2: some text is garbled'],
  [Buffer.from('\ufeffname\tscore', 'utf16le').toString(), 'the file is UTF-16'],
])('names what is wrong with %j', (text, message) => {
  expect(() => parseScores(text)).toThrow(message)
})

test('any names and whole scores come back from a sheet', () => {
  const letter = fc.constantFrom(...'aZ07é👾,;."= ')
  const name = fc.string({ unit: letter, minLength: 1 }).map((text) => text.trim() || 'A')
  const table = fc.array(fc.record({ name, score: fc.maxSafeInteger() }))
  const property = fc.property(table, fc.constantFrom(',', ';', '\t'), (rows, separator) => {
    const cell = (text) => (text.includes(separator) || text.includes('"') ? quote(text) : text)
    const lines = [{ name: 'name', score: 'score' }, ...rows].map(
      (row) => cell(row.name) + separator + row.score,
    )
    expect(parseScores(lines.join('\r\n'))).toEqual(rows)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('the limit is 16,384 columns', () => {
  expect(() => parseScores(`A,1${','.repeat(16_383)}`)).toThrow('row 1: there are more than 16,384 cells')
})

test('the limit is 500,000 rows, not counting blank ones', () => {
  expect(() => parseScores('1\n'.repeat(500_001))).toThrow('more than 500,000 rows')
  expect(parseScores(`A,1\n${',\n'.repeat(600_000)}`)).toHaveLength(1)
}, 60_000)
