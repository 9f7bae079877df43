import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { HighScores, InitialsPicker, memory } from '../src/index.js'

const moves = { '^': 'up', _: 'down', '<': 'left', '>': 'right', '#': 'backspace', '!': 'confirm' }

function press(picker, keys) {
  for (const key of keys) {
    if (key in moves) picker[moves[key]]()
    else picker.type(key)
  }
  return picker
}

test.each([
  [{}, '', '', 0, false],
  [{}, '^!^^!_!', 'AB9', 2, true],
  [{}, '^_', '', 0, false],
  [{}, 'ada!', 'ADA', 2, true],
  [{}, 'adam', 'ADA', 2, false],
  [{}, 'ada^', 'ADB', 2, false],
  [{}, 'ada<x', 'AXA', 2, false],
  [{}, 'ada#m', 'ADM', 2, false],
  [{}, 'ad#', 'A', 1, false],
  [{}, 'ada<#', 'AA', 1, false],
  [{}, 'ada#####', '', 0, false],
  [{}, '<<a>>>', 'A', 2, false],
  [{}, '!!!>>!', '', 2, false],
  [{}, 'a!^b<#', 'A', 1, true],
  [{}, 'a?é', 'A', 1, false],
  [{ length: 10 }, 'bo b!', 'BO B', 4, true],
  [{ length: 10, value: 'Ada' }, '!', 'ADA', 3, true],
  [{ length: 10, value: 'Ada' }, 'm', 'ADAM', 4, false],
  [{ length: 4, value: 'Pirate' }, '#', 'PIR', 3, false],
  [{ length: 4, value: 'A B' }, '<<!', 'A B', 2, false],
  [{ alphabet: 'XYZ' }, '^>_>^^^^', 'XZX', 2, false],
  [{ alphabet: 'aAя👾e\u0301' }, 'aЯé', 'aяé', 2, false],
  [{ alphabet: '👨‍👩‍👧👾' }, '^>_', '👨‍👩‍👧👾', 1, false],
])('%j and the keys %j give %j', (options, keys, value, cursor, done) => {
  const picker = press(new InitialsPicker(options), keys)
  expect([picker.value, picker.cursor, picker.done]).toEqual([value, cursor, done])
})

test('type says whether it took the key', () => {
  const picker = new InitialsPicker({ length: 1 })
  expect(['Shift', '', 'a', 'b'].map((key) => picker.type(key))).toEqual([false, false, true, false])
})

test('opens a snapshot of format 1', () => {
  const picker = new InitialsPicker()
  picker.restore({ version: 1, slots: ['A', ' ', 'Z'], position: 3, done: false })
  expect([picker.slots, picker.value, picker.cursor, picker.type('B')]).toEqual([
    ['A', ' ', 'Z'],
    'A Z',
    2,
    false,
  ])
})

test('a restored picker carries on alike, and a confirmed name is accepted by the table', async () => {
  const keys = fc.array(fc.constantFrom(...'^_<>#!ab '), { maxLength: 20 })
  const property = fc.asyncProperty(keys, keys, async (before, after) => {
    const picker = press(new InitialsPicker({ length: 4 }), before)
    const snapshot = picker.snapshot()
    press(picker, after)
    const copy = new InitialsPicker({ length: 4 })
    copy.restore(JSON.parse(JSON.stringify(snapshot)))
    expect(press(copy, after).snapshot()).toEqual(picker.snapshot())
    expect(picker.slots).toHaveLength(4)
    if (!picker.done) return
    const table = await HighScores.open({ storage: memory() })
    expect((await table.submit({ name: picker.value, score: 1 })).saved).toBe(true)
  })
  await fc.assert(property, { seed: 4 })
})

test.each([{ length: 0 }, { length: 33 }, { alphabet: ' ' }, { alphabet: 'A\n' }, { value: 5 }])(
  'refuses %j',
  (options) => {
    expect(() => new InitialsPicker(options)).toThrow(`${Object.keys(options)} must be`)
  },
)

test.each([
  { version: 2 },
  { slots: ['A'] },
  { slots: ['A', 'B', '?'] },
  { position: 4 },
  { done: 1 },
  { done: true, slots: [' ', ' ', ' '] },
])('a snapshot with %j is refused and changes nothing', (fields) => {
  const picker = new InitialsPicker({ value: 'BO' })
  const before = picker.snapshot()
  expect(() => picker.restore({ ...before, position: 0, ...fields })).toThrow(
    `snapshot.${Object.keys(fields)[0]}`,
  )
  expect(picker.snapshot()).toEqual(before)
})

test.each([
  ['with', Intl],
  ['without', {}],
])('characters are whole %s Intl.Segmenter', async (_, intl) => {
  vi.stubGlobal('Intl', intl)
  onTestFinished(() => vi.unstubAllGlobals())
  const slots = ['A', 'q\u0301', '👾', '👍🏽', '👨‍👩‍👧', '🇫🇷', '🇯🇵', '🏴󠁧󠁢󠁷󠁬󠁳󠁿', '1️⃣', '한']
  const text = slots.join('')
  expect(new InitialsPicker({ length: slots.length, alphabet: text, value: text }).slots).toEqual(slots)
  expect(new InitialsPicker().value).toBe('')

  const table = await HighScores.open({ storage: memory() })
  expect(await table.submit({ name: '👨‍👩‍👧'.repeat(32), score: 1 })).toMatchObject({ saved: true })
  await expect(table.submit({ name: '👨‍👩‍👧'.repeat(33), score: 1 })).rejects.toThrow('1 to 32')
})

test('has a tag of its own, which keeps Vue from wrapping it in a proxy', () => {
  expect(Object.prototype.toString.call(new InitialsPicker())).toBe('[object InitialsPicker]')
})
