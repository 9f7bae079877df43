import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Draft } from '../../src/spelling/draft.js'
import { fromListLink, listLink } from '../../src/spelling/list-link.js'
import { readEntries } from '../../src/spelling/read-entries.js'

function review(text) {
  const draft = new Draft({ name: 'List', words: [] })
  draft.add(readEntries(text))
  return draft
}
const unticked = ({ entries }) => entries.filter(({ ticked }) => !ticked).map(({ text }) => text)

const WORDS = ['March', "o'clock", 'ice lolly', 'crème', 'x-ray', 'I']

test.each([
  ['lines', WORDS.join('\n'), []],
  ['Windows lines, padded', `\ufeff${WORDS.join(' \r\n\r\n ')}\r\n`, []],
  ['mixed separators', "March; o'clock,ice\u00a0lolly\tcre\u0300me , x-ray,I", []],
  ['numbers and bullets', "1. March\n2)o'clock\n(3) ice lolly\n• crème\n- x-ray\n6 I", []],
  ['letters', WORDS.map((word, row) => `${'abcdef'[row]}. ${word}`).join('\n'), []],
  ['Cyrillic letters', WORDS.map((word, row) => `${'абвгде'[row]}) ${word}`).join('\n'), []],
  ['numbers with no stop', WORDS.map((word, row) => `${row + 11} ${word}`).join('\n'), []],
  [
    'numbers with a gap, that start again',
    "1. March\n2. o'clock\n4. ice lolly\n1. crème\n2. x-ray\n3. I",
    [],
  ],
  ['two lines with commas', "March, o'clock, ice lolly\ncrème, x-ray, I", []],
  ['two lines with bare commas', "March,o'clock,ice lolly\ncrème,x-ray,I", []],
  ['numbers in a column of their own', WORDS.map((word, row) => `${row + 1}.\t${word}`).join('\n'), []],
  ['quoted and padded cells', WORDS.map((word) => `"${word}",,`).join('\n'), []],
  ['a column with a name', `Word\n${WORDS.join('\n')}`, ['Word']],
  ['a repeat', `${WORDS.join('\n')}\nmarch`, ['march']],
  ['a stray quotation mark', `"Term 2\n${WORDS.join('\n')}`, ['"Term 2']],
  [
    'a worksheet',
    `Class 4 Spellings\nRead, hide, write, check.\nLearn these:\n${WORDS.join('\n')}\n太郎\nAsk someone to test you!`,
    ['Class 4 Spellings', 'Read, hide, write, check.', 'Learn these:', '太郎', 'Ask someone to test you!'],
  ],
])('%s give the words exactly, and show the rest unticked', (_, text, rest) => {
  const draft = review(text)
  expect([draft.list.words, unticked(draft), draft.problem]).toEqual([WORDS, rest, undefined])
})

test('a suffix keeps its hyphen, with or without a number or bullet before it', () => {
  const text = '-tion\n- -sion\n•-cian\n4 -ous\n5 - -ful\n6.-ly\n---\n+ing'
  expect(review(text).list.words).toEqual(['-tion', '-sion', '-cian', '-ous', '-ful', '-ly', '+ing'])
})

test.each([
  [['3-D', 'E. coli', '24-hour', '100 metres', 'T-shirt', 'x-ray']],
  [['2-D', '3-D', 'cube', 'cone', 'face']],
  [['C. difficile', 'E. coli', 'T. rex', 'germ', 'fossil']],
  [['year', 'leap year', 'last week', 'long term', 'name']],
])('%j are asked as written, with or without numbers before them', (words) => {
  expect(review(words.join('\n')).list.words).toEqual(words)
  expect(review(words.map((word, row) => `${row + 1}. ${word}`).join('\n')).list.words).toEqual(words)
})

test.each([
  'Spelling Word',
  'Year Three',
  'Name: ____',
  'Date ______',
  'Tricky Words',
  'Autumn Term',
  'Group B',
  '12 March 2027',
  '9. stray',
  'ii. stray',
])('%s starts unticked', (heading) => {
  const draft = review([heading, ...WORDS].join('\n'))
  expect([draft.list.words, unticked(draft)]).toEqual([WORDS, [heading]])
})

test("a table's title and total start unticked", () => {
  const draft = review(['Robins,', ...WORDS.map((word) => `${word},2`), 'Total,12'].join('\n'))
  draft.columns[0].ticked = true
  draft.takeColumns()
  expect([draft.list.words, unticked(draft)]).toEqual([WORDS, ['Robins', 'Total']])
})

test('two typed lines of names are words, and not a table with a heading', () => {
  expect(review('Monday, Tuesday, Friday\nApril, May').list.words).toHaveLength(5)
})

test.each([
  ['down', '1. cat\t3. hen\n2. dog\t4. rat'],
  ['along', '1. cat\t2. hen\n3. dog\t4. rat'],
])('a table may be numbered %s', (_, text) => {
  const draft = review(text)
  for (const column of draft.columns) column.ticked = true
  draft.takeColumns()
  expect(draft.list.words).toEqual(['cat', 'dog', 'hen', 'rat'])
})

test('"word" can be the first word', () => {
  expect(review('word\nwork\nworm').list.words).toEqual(['word', 'work', 'worm'])
})

test.each([',', ';', '\t'])('a table cut by %j waits for its columns to be chosen', (separator) => {
  const rows = [
    ['#', 'French', 'English'],
    ['1', 'chat', '"cat, or tom"'],
    ['2', 'chien', 'dog'],
  ]
  const draft = review(rows.map((cells) => cells.join(separator)).join('\n'))
  expect(draft.entries).toEqual([])
  draft.columns.find(({ cells }) => cells[0].text === 'French').ticked = true
  draft.takeColumns()
  expect([draft.list.words, unticked(draft)]).toEqual([['chat', 'chien'], ['French']])
})

test.each([
  ['a*b', 'has "*"'],
  ['太郎', 'cannot show'],
  ['a'.repeat(25), 'is over 24 letters'],
  ['March', 'is ticked twice'],
])('a list with %s ticked cannot be saved', (word, problem) => {
  expect(new Draft({ name: 'List', words: [...WORDS, word] }).problem).toMatch(problem)
})

test('a list past the limits is refused', () => {
  expect(() => readEntries('a'.repeat(2 ** 20 + 1))).toThrow('over 1 MB')
  expect(() => readEntries('word\n'.repeat(5001))).toThrow('over 5,000 entries')
})

test('no letter vanishes from any text', () => {
  const pieces = fc.constantFrom('cat', 'Dog', 'été', ' ', '\n', ',', ';', '\t', '"', '1.', '- ', ':', '!')
  const letters = (text) => [...text.replace(/\P{L}/gu, '')].sort()
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 30, size: 'max' }), (parts) => {
      const text = parts.join('')
      expect(
        letters(
          readEntries(text)
            .map((entry) => entry.text)
            .join(''),
        ),
      ).toEqual(letters(text))
    }),
    { seed: 1, numRuns: 2000 },
  )
})

test('a link carries any list in its fragment, whatever follows it, and one cut short says so', () => {
  const text = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(text, fc.array(text), (name, words) => {
      const { search, hash } = new URL(listLink('https://example.test/', { name, words }))
      expect([search, fromListLink(hash)]).toEqual(['', { name, words }])
      for (const after of ['.', ').', '!']) expect(fromListLink(hash + after)).toEqual({ name, words })
      expect(() => fromListLink(hash.slice(0, -1))).toThrow('cut short')
    }),
    { seed: 1 },
  )
})
