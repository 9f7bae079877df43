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
  ['numbers and bullets', "1. March\n2)o'clock\n(c) ice lolly\n• crème\n- x-ray\n6 I", []],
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

test('a link carries any list in its fragment, and one cut short says so', () => {
  const text = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(text, fc.array(text), (name, words) => {
      const { search, hash } = new URL(listLink('https://example.test/', { name, words }))
      expect([search, fromListLink(hash)]).toEqual(['', { name, words }])
      expect(() => fromListLink(hash.slice(0, -1))).toThrow('cut short')
    }),
    { seed: 1 },
  )
})
