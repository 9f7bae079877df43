import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { fontHas } from '../../src/platform/font-coverage.js'
import { parseWordList } from '../../src/spelling/parse-word-list.js'
import { MAX_WORD_LENGTH } from '../../src/spelling/read-word.js'
import { MAX_WORD_LIST_BYTES, readWordList } from '../../src/spelling/read-word-list.js'

// The property tests take a second, and much longer on a busy machine.
vi.setConfig({ testTimeout: 60_000 })

const WORDS = ['answer', 'castle', 'people', 'knight', 'eight', 'february']
const PLAIN = WORDS.join('\n')
const each = (form: (word: string, number: number) => string, separator = '\n') =>
  WORDS.map((word, index) => form(word, index + 1)).join(separator)

describe('gives the same words and skips nothing for', () => {
  test.each(
    Object.entries({
      'one to a line': `${PLAIN}\n`,
      Notepad: '\ufeffAnswer\r\n\r\nCASTLE \r\n people\r\nknight\r\neight\r\nFebruary\r\ncastle\r\n',
      'old Mac lines': WORDS.join('\r'),
      'mixed separators': 'answer, castle; people\tknight,eight | february',
      spaces: WORDS.join(' '),
      'rows with spaces': 'answer castle  people\nknight eight\nfebruary',
      'non-breaking spaces': WORDS.join('\u00a0'),
      dashes: WORDS.join(' - '),
      slashes: 'answer/castle\npeople / knight\neight/february',
      prose: 'Answer, castle, people, knight, eight and February.',
      'mixed markers': '1. answer\n2) castle\n(3) people\n- knight\n• eight\n6 february',
      'tight numbers': each((word, number) => `${number}.${word}`),
      'numbers and dashes': each((word, number) => `${number} - ${word}`),
      'numbers on one line': each((word, number) => `${number}. ${word}`, ' '),
      'two numbered columns': '1. answer\t4. castle\n2. people\t5. knight\n3. eight\t6. february',
      letters: each((word, number) => `${'abcdef'[number - 1]}) ${word}`),
      "Word's bullets": each((word, number) => `${number < 3 ? '\uf0b7' : 'o'}\t${word}`),
      'bullets on one line': each((word) => `• ${word}`, ' '),
      Markdown: each((word) => `- [ ] **${word}**`),
      quotes: '"answer", \'castle\', “people”, ‘knight’, «eight», "february"',
      'a code fence': `\`\`\`text\n${PLAIN}\n\`\`\``,
      'one quoted cell': `"${WORDS.join(', ')}"`,
      'padded rows': `,,\n${each((word, number) => `${number},${word},`)}\n,,`,
      'invisible marks': each((word) => `\u200b${word[0]}\u00ad${word.slice(1)}`),
    }),
  )('%s', (_, text) => {
    expect(parseWordList(text)).toEqual({ words: WORDS, skipped: [] })
  })
})

describe('gives the same words and names line 1 as skipped for', () => {
  test.each(
    Object.entries({
      'a title with a colon': `Week 3 spelling words:\n\n${each((word, number) => `${number}. ${word}`)}`,
      'a title without one': `Spelling list\n${PLAIN}`,
      'a French title': `Semaine 12\n${WORDS.join(' ')}`,
      'a one-word title above numbers': `Autumn\n${each((word, number) => `${number}. ${word}`)}`,
      'an underlined title': `Autumn\n======\n${PLAIN}`,
      'a Markdown title': `# Autumn\n${PLAIN}`,
      'a title above rows': 'Silent letters\n\nanswer castle people\nknight eight february',
      'a title on the same line': `Week 3: ${WORDS.join(', ')}`,
      'a label on the same line': `Monday: ${WORDS.join(', ')}`,
      'a label before spaced words': `Words: ${WORDS.join(' ')}`,
      'a title with a topic': `Week 3 - Autumn\n${PLAIN}`,
      'a short title above one row': `Silent letters\n${WORDS.join(' ')}`,
      'a pile of accents': `a${'\u0301\u0323'.repeat(200_000)}\n${PLAIN}`,
      'a date': `Monday, 3 March 2025\n${PLAIN}`,
      'a name line': `Name: Sam\n${PLAIN}`,
      'a sentence': `Learn these by Friday.\n${WORDS.join(' ')}`,
      'a column name': `word\n${PLAIN}`,
      'a table': `No,Word,Meaning\n${each((word, number) => `${number},${word},"one, two"`)}`,
      'a table with gaps': `Hint;Word;Level\n${each((word) => `;${word};easy`)}`,
      'a pasted table': `Example\tSpelling\n${each((word) => `Yes, it is\t${word}`)}`,
      'a table under a title': `Autumn,\n\nWord,Type\n${each((word) => `${word},noun`)}`,
      'meanings after a dash': each((word) => `${word} - what it means`),
      'meanings after a colon': each((word) => `${word}: what it means, more or less`),
      'notes in brackets': each((word) => `${word} (noun)`),
      'sentences in a second column': each((word) => `${word},"I spell it, slowly"`),
    }),
  )('%s', (_, text) => {
    const { words, skipped } = parseWordList(text)
    expect(words).toEqual(WORDS)
    expect(skipped[0].line).toBe(1)
  })
})

test.each([
  ['forêt', 'Noël', 'leçon', 'cœur', 'presqu’île', 'arc-en-ciel'],
  ["don't", "girls'", "o'clock", 'x-ray', 'a'],
  ['word', 'work', 'world', 'worm', 'worth'],
  ['straße', 'maße', 'masse', 'äpfel', 'łódź'],
  ['ёжик', 'мама', 'їжак', 'λόγος', 'σοφός'],
])('keeps the spelling of %s, %s and %s, composed or not', (...typed) => {
  const words = typed.map((word) => word.toLowerCase())
  for (const separator of ['\n', ', ']) {
    expect(parseWordList(typed.join(separator)).words).toEqual(words)
    expect(parseWordList(typed.join(separator).normalize('NFD')).words).toEqual(words)
  }
})

test('lowers capitals as their language does, and undoes ligatures', () => {
  expect(parseWordList('ΛΌΓΟΣ\nGROẞ\nÉTÉ\nﬁsh\nIsland').words).toEqual([
    'λόγος',
    'groß',
    'été',
    'fish',
    'island',
  ])
  expect(parseWordList('Işık\nİnek\nIRMAK\nkedi\nev').words).toEqual(['ışık', 'inek', 'ırmak', 'kedi', 'ev'])
})

test('counts a word once whatever its case or apostrophe', () => {
  expect(parseWordList(`${PLAIN}\ncan't\nCAN’T`).words).toEqual([...WORDS, "can't"])
})

test('names what it skips, with the line and the reason', () => {
  const longest = 'a'.repeat(MAX_WORD_LENGTH)
  const text = `${PLAIN}\nice cream\n猫\nb4\n<b>hi</b>\n${longest}\n${longest}a\n123\n${'z'.repeat(99)}`
  expect(parseWordList(text)).toEqual({
    words: [...WORDS, longest],
    skipped: [
      { line: 7, text: 'ice cream', reason: 'more than one word' },
      { line: 8, text: '猫', reason: 'the font has no "猫"' },
      { line: 9, text: 'b4', reason: 'has a digit' },
      { line: 10, text: '<b>hi</b>', reason: '"<" is not a letter' },
      { line: 12, text: `${longest}a`, reason: 'over 24 letters' },
      { line: 13, text: '123', reason: 'has no letters' },
      { line: 14, text: `${'z'.repeat(39)}…`, reason: 'over 24 letters' },
    ],
  })
})

test('says how many words it found, and why not more', () => {
  expect(() => parseWordList('')).toThrow('A list needs 5 different words, and this has 0.')
  expect(() => parseWordList('cat\nCat\ndog\nb4\n猫\n犬')).toThrow(
    'A list needs 5 different words, and this has 2. Skipped line 4, "b4": has a digit. ' +
      'Skipped line 5, "猫": the font has no "猫". 1 more skipped.',
  )
})

test('says to save as UTF-8', () => {
  const text = `${PLAIN}\nforêt`
  const files = [Buffer.from(text, 'latin1'), Buffer.from(PLAIN, 'utf16le'), Buffer.from(`{\\rtf1 ${PLAIN}}`)]
  for (const file of files) expect(() => parseWordList(file.toString())).toThrow('Save it as UTF-8')
})

test('reads 1 MB and refuses a byte more', async () => {
  const padded = (last: string) => new Blob([`${PLAIN}\n`.padEnd(MAX_WORD_LIST_BYTES - 1), last])
  expect((await readWordList(padded(' '))).words).toEqual(WORDS)
  await expect(readWordList(padded('é'))).rejects.toThrow('over 1 MB')
  await expect(readWordList(padded('  '))).rejects.toThrow('over 1 MB')
})

test('gives only playable words, which read back unchanged, whatever is typed after a list', () => {
  const unit = fc.oneof(
    fc.constantFrom(...'abIİßΣé\u0301 \n\t,;:.-\'’"()1•/*'),
    fc.string({ unit: 'grapheme', minLength: 1, maxLength: 1 }).filter((text) => text !== '\ufffd'),
  )
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 60, size: 'max' }), (typed) => {
      const { words } = parseWordList(`${PLAIN}\n${typed}`)
      expect(new Set(words).size).toBe(words.length)
      for (const word of words) {
        expect(word).toBe(word.normalize('NFC').toLowerCase())
        expect(word).toMatch(/\p{L}/u)
        expect(word.length).toBeLessThanOrEqual(MAX_WORD_LENGTH)
        expect(word.split('').every(fontHas)).toBe(true)
      }
      expect(parseWordList(words.join('\n')).words).toEqual(words)
    }),
    { seed: 3, numRuns: 2000 },
  )
})
