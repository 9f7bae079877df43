import { expect, test } from 'vitest'
import { recognise } from '../../src/backup/recognise.js'
import { listLink } from '../../src/spelling/list-link.js'
import { readEntries } from '../../src/spelling/read-entries.js'
import { Cabinet } from '../cabinet.js'
import { SAVED_BY_EXCEL } from '../spelling/saved-by-excel.js'

const textOf = async (bytes, language) => (await recognise(new Blob([bytes]), true, language)).text
const wordsOf = (reading) => readEntries(reading.read()).map(({ text }) => text)

test.each(SAVED_BY_EXCEL)(
  'a list that Excel saved in $locale is offered as written: first there, and also elsewhere',
  async ({ locale, words, bytes }) => {
    expect(wordsOf((await textOf(bytes, locale))[0])).toEqual(words)
    expect((await textOf(bytes, 'ja')).map(wordsOf)).toContainEqual(words)
  },
)

test('a list from a Mac is offered as written', async () => {
  const readings = await textOf(Buffer.from('ni\x96o\rcaf\x8e', 'latin1'), 'es')
  expect(readings.find(({ name }) => name === 'Mac').sample).toBe('niño, café')
})

test.each([
  ['UTF-8', Buffer.from('niño')],
  ['UTF-8 with a mark', Buffer.from('\ufeffniño')],
  ['UTF-16', Buffer.from('\ufeffniño', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeffniño', 'utf16le').swap16()],
])('%s needs no question', async (_, bytes) => {
  expect(await textOf(bytes, 'ru')).toBe('niño')
})

test.each([
  ['with a heading', 'Name,Score\r\nNI\xd1O,99999', []],
  ['without one', 'NI\xd1O,99999\r\nADA,5', ['scores']],
])('a sheet of scores %s that is not Unicode asks which letters', async (_, text, answers) => {
  const cabinet = await Cabinet.open()
  await cabinet.drop(Buffer.from(text, 'latin1'))
  for (const answer of answers) await cabinet.pick(answer)
  expect(cabinet.app.summary).toMatch(/Which letters\?.*Selected: NIÑO/)
  await cabinet.pick('Central European')
  await cabinet.pick('yes')
  expect([cabinet.screenName, cabinet.rows[0].name]).toEqual(['title', 'NIŃO'])
})

test.each(['May,1\nLondon,2', 'Word,Score\nMay,1'])(
  '%j could be words or scores, so the game asks',
  async (text) => {
    const cabinet = await Cabinet.open()
    await cabinet.drop(text)
    expect(cabinet.app.summary).toContain('What is this file?')
  },
)

test('a pupil who adds a list, or opens its link again, is asked it, and the title names it', async () => {
  const pupil = await Cabinet.open()
  const [pets, days] = [
    { name: 'Pets', words: ['cat', 'dog', 'fish', 'hen', 'rat'] },
    { name: 'Days', words: ['Monday', 'Tuesday', 'Friday', 'Saturday', 'Sunday'] },
  ]
  for (const list of [pets, days, pets]) {
    await pupil.app.open(`${listLink('', list)}.`)
    if (pupil.screenName === 'import') await pupil.pick('yes')
    pupil.app.go({ to: 'title' })
    expect(pupil.app.summary).toContain(`WORDS: ${list.name}.`)
    await pupil.pick('code')
    expect(pupil.screen.game.lock.state.puzzle.choices.toSorted()).toEqual(list.words.toSorted())
  }
})
