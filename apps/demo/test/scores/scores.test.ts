import { memory } from '@retro/highscores'
import { expect, onTestFinished, test, vi } from 'vitest'
import { enterScores } from '../../src/play/outcome.js'
import { Cabinet, profile } from '../cabinet.js'

vi.spyOn(console, 'warn').mockImplementation(() => {})

async function afterAGame(home, start = 'Digit1') {
  const cabinet = await Cabinet.open(home)
  await cabinet.press({ code: start })
  cabinet.playTo(400)
  await cabinet.finish()
  return cabinet
}

test('a score that ranks gets a name, a marked row with its wave, and the offer of another game', async () => {
  const cabinet = await afterAGame()
  expect(cabinet.screenName).toBe('name')
  await cabinet.type('zoé 7')
  await cabinet.press('start')
  expect(cabinet.rows).toMatchObject([{ name: 'ZOÉ 7', data: { wave: 1 } }])
  const { score } = cabinet.rows[0]
  const {
    tiles,
    tables: [standings],
  } = cabinet.screen.sheet({ layout: 'upright' })
  expect(standings.rows.filter(({ marked }) => marked)).toMatchObject([
    { cells: ['7', 'ZOÉ 7', `${score}`, '1'] },
  ])
  expect(Object.fromEntries(tiles.map(({ name, text }) => [name, text]))).toMatchObject({
    WAVE: '1',
    'ROBOTS SHOT': expect.stringMatching(/^[1-9]/),
  })
  expect(cabinet.app.summary).toMatch(
    `Score ${score}, wave 1: a new high score, number 7. ${801 - score} more to beat SPROCKET. Selected: PLAY AGAIN`,
  )
  await cabinet.press('start')
  expect(cabinet.screenName).toBe('play')
})

test('a score that misses asks for no name', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  await cabinet.finish()
  expect(cabinet.app.summary).toMatch('Score 0, wave 1: not a high score. 41 more to beat WASHER.')
})

test('a score below eighth is told the way to eighth, whatever rows lie below that', async () => {
  const cabinet = await Cabinet.open()
  const rows = Array.from({ length: 8 }, (_, row) => ({ name: `TOP ${row}`, score: 20_000 + row }))
  await cabinet.app.table.import([...rows, { name: 'LOW', score: 1 }])
  await cabinet.press('start')
  cabinet.playTo(400)
  await cabinet.finish()
  const [score] = cabinet.screen.outcome.scores
  expect(cabinet.app.summary).toMatch(`not a high score. ${20_001 - score} more to beat TOP 0.`)
})

test('a player whose partner takes the last place leaves no nameless row', async () => {
  const { table } = (await Cabinet.open()).app
  await enterScores({ game: 'run', id: 'run', table, scores: [100, 200], waves: [1, 1] })
  expect(table.played.map(({ score }) => score)).toEqual([200])
})

test('the first row of an empty table leads nobody', async () => {
  const cabinet = await Cabinet.open()
  const table = await cabinet.app.services.tables.open('deadbolt-code-1-1')
  const outcome = { game: 'code', id: 'code', table, scores: [20], waves: [2] }
  await enterScores(outcome)
  cabinet.app.go({ to: 'game-over', outcome })
  expect(cabinet.app.summary).toMatch('number 1. Top of the table. ')
})

test('the score is kept from the moment that the game ends', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press('start')
  cabinet.playTo(400)
  await cabinet.quit()
  expect(cabinet.screenName).toBe('tally')
  expect((await Cabinet.open(cabinet.home)).rows).toMatchObject([{ name: 'PLAYER 1' }])
})

test('an empty name is refused, and a stick alone can spell one', async () => {
  const cabinet = await afterAGame()
  cabinet.wait(30)
  await cabinet.type('  ')
  await cabinet.press('start', 'fire')
  expect(cabinet.app.summary).toMatch('needs at least one letter')
  await cabinet.press('up', 'up', 'fire', 'up', 'fire', 'fire')
  expect([cabinet.screenName, cabinet.rows[0].name]).toEqual(['scores', 'BA'])
})

test('the name is offered next time, and typing replaces it', async () => {
  const first = await afterAGame()
  await first.type('ada')
  await first.press('start')
  const second = await afterAGame(first.home)
  expect(second.screen.entry.picker.value).toBe('ADA')
  await second.type(' bo')
  await second.press('start')
  expect(second.rows.map(({ name }) => name)).toEqual(['ADA', 'BO'])
})

test('keys that have been made controls still type a name', async () => {
  const cabinet = await afterAGame()
  cabinet.wait(30)
  const shift = { code: 'ShiftLeft', action: 'fire' }
  const typed = (char, action) => ({ code: `Key${char}`, char, action })
  await cabinet.press(shift, typed('A', 'left'), shift, shift, typed('D', 'right'), typed('X'))
  await cabinet.press({ code: 'Backspace', action: 'fire' }, { code: 'CapsLock', action: 'up' }, typed('A'))
  await cabinet.press({ code: 'Enter', action: 'start' })
  expect(cabinet.rows).toMatchObject([{ name: 'ADA' }])
})

test('two players get a row and a name each', async () => {
  const cabinet = await afterAGame(profile(), 'Digit2')
  const { scores } = cabinet.screen.outcome
  for (const name of ['ADA', 'BO']) {
    await cabinet.type(name)
    await cabinet.press('start')
  }
  expect(Object.fromEntries(cabinet.rows.map(({ name, score }) => [name, score]))).toEqual({
    ADA: scores[0],
    BO: scores[1],
  })
})

function storeOfAtMost(length) {
  const store = memory()
  const put = (key, record) => {
    if (record.length > length) throw new DOMException('full', 'QuotaExceededError')
    return store.put(key, record)
  }
  return { ...profile(), openStorage: (name) => (name === 'deadbolt' ? { ...store, put } : memory()) }
}

test('a score that could not be saved is shown, and the screen says so', async () => {
  const cabinet = await afterAGame(storeOfAtMost(0))
  await cabinet.type('A')
  await cabinet.press('start')
  expect(cabinet.rows).toMatchObject([{ name: 'A' }])
  expect(cabinet.app.summary).toMatch('Scores are not saved here.')
})

test.each([
  ['a row', profile(), 270_000],
  ['the room left in the store', storeOfAtMost(2000), 5000],
])('a recording too big for %s never costs the score', async (_, home, length) => {
  const { table } = (await Cabinet.open(home)).app
  await table.enter({
    id: 'long',
    name: 'ADA',
    score: 9000,
    wave: 9,
    recording: { inputs: ['ab'.repeat(length / 2)] },
  })
  expect(table.canSave).toBe(true)
  expect((await Cabinet.open(home)).rows.map(({ score, data }) => [score, data])).toEqual([
    [9000, { wave: 9 }],
  ])
})

test.each([
  ['fails', () => Promise.reject(new Error('busy'))],
  ['takes 4 s', (put) => new Promise((resolve) => setTimeout(resolve, 4000)).then(put)],
])('a write that %s at game over is tried again, replay and all', async (_, hitch) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  const home = profile()
  const store = home.openStorage('deadbolt')
  const { put } = store
  let isTroubled = true
  store.put = (...record) => (isTroubled ? hitch(() => put(...record)) : put(...record))
  const cabinet = await afterAGame(home)
  await vi.advanceTimersByTimeAsync(3000)
  await cabinet.settle()
  await cabinet.type('A')
  await cabinet.press('start')
  await vi.advanceTimersByTimeAsync(6000)
  await cabinet.settle()
  expect(cabinet.app.summary).toMatch(/^Score[^:]*: a new high score.*Not saved yet: trying again/)

  isTroubled = false
  await vi.advanceTimersByTimeAsync(120_000)
  expect(cabinet.app.summary).not.toMatch(/not saved|watch to save/i)
  home.closeTabs()
  const { rows } = await Cabinet.open(home)
  expect(rows).toMatchObject([{ name: 'A', data: { recording: cabinet.screen.outcome.recording } }])
})

test("a run's saved score stays when its better one cannot be stored", async () => {
  const home = profile()
  const store = home.openStorage('deadbolt')
  const { table } = (await Cabinet.open(home)).app
  const run = { id: 'run', name: 'ADA', wave: 9, recording: {} }
  await table.enter({ ...run, score: 30_000 })
  store.put = () => Promise.reject(new Error('full'))
  await table.enter({ ...run, score: 45_000 })
  expect(table.canSave).toBe(false)
  expect((await Cabinet.open(home)).rows).toMatchObject([{ score: 30_000 }])
})

test('a row is renamed or deleted only after a yes, and the row that it pushed out comes back', async () => {
  const cabinet = await Cabinet.open()
  const { table } = cabinet.app
  for (let row = 0; row < 9; row++)
    await table.enter({ id: `${row}`, name: 'Ádá 太郎 the great', score: 20_000 + row, wave: 9 })
  const best = async () => (await Cabinet.open(cabinet.home)).rows
  for (const item of ['scores', 'row 8', 'rename']) await cabinet.pick(item)
  await cabinet.type('bo')
  await cabinet.press('start')
  await cabinet.press('start')
  expect([cabinet.screenName, (await best())[0].name]).toEqual(['rename', 'Ádá 太郎 the great'])
  await cabinet.press('start')
  await cabinet.pick('yes')
  expect([cabinet.screenName, (await best())[0].name]).toEqual(['scores', 'BO'])

  for (const item of ['row 8', 'delete', 'back']) await cabinet.pick(item)
  expect((await best())[0].id).toBe('8')
  for (const item of ['delete', 'yes']) await cabinet.pick(item)
  expect([cabinet.screenName, (await best()).map(({ id }) => id).join('')]).toEqual(['scores', '76543210'])
})

test('a backup is offered once there is a score, and only if the browser will not promise to keep it', async () => {
  const persist = vi.fn(async () => false)
  const home = { ...profile(), persist }
  await Cabinet.open(home)
  expect(persist).not.toHaveBeenCalled()
  const [refused, granted] = [await afterAGame(home), await afterAGame()]
  for (const cabinet of [refused, granted]) {
    await cabinet.type('A')
    await cabinet.press('start')
  }
  const isOffered = ({ screen }) => screen.menu.items.some(({ id }) => id === 'backup')
  expect([isOffered(refused), isOffered(granted), persist.mock.calls.length]).toEqual([true, false, 1])
  await refused.pick('backup')
  expect([refused.downloads.length, isOffered(refused)]).toEqual([1, false])
})

test('Crack the Code keeps its score if the tab closes mid-game, in one row, and not as the last player', async () => {
  const cabinet = await Cabinet.open()
  await cabinet.app.services.settings.change({ names: ['ADA', 'BO'] })
  await cabinet.press({ code: 'KeyC' })
  for (let round = 0; round < 3; round++) {
    await cabinet.answer(cabinet.screen.game.lock.state.puzzle.answer)
    cabinet.wait(72)
  }
  const { rows } = (await Cabinet.open(cabinet.home)).app.services.shelf.current.table
  expect(rows.filter(({ isDefault }) => !isDefault)).toMatchObject([{ name: 'PLAYER 1', score: 60 }])
})

test("Crack the Code's row has the round of the mistake, whose word stays until it is put away", async () => {
  const cabinet = await Cabinet.open()
  await cabinet.press({ code: 'KeyC' })
  const { game, table } = cabinet.screen
  for (const offBy of [0, 0, 1]) {
    await cabinet.answer((game.lock.state.puzzle.answer + offBy) % 5)
    cabinet.wait(72)
  }
  cabinet.wait(600)
  expect(cabinet.app.summary).toMatch(/^Round 3\. Wrong/)
  await cabinet.press('fire')
  expect(cabinet.screen.outcome.waves).toEqual([3])
  expect(table.played).toMatchObject([{ data: { wave: 3 } }])
})

test.each([
  [120, 'YOU BEAT ADA BY 120'],
  [-120, '120 BEHIND ADA'],
  [0, 'TIED WITH ADA'],
])('game over leads with the score, a lead of %i over the rival, and another game', async (points, text) => {
  const cabinet = await afterAGame()
  await cabinet.type('bo')
  await cabinet.press('start')
  const { outcome } = cabinet.screen
  outcome.rival = { name: 'ADA', score: outcome.scores[0] - points, points }
  const { scene, lines, menu } = cabinet.screen.sheet({ layout: 'desk' })
  expect([scene[0].text, lines[0].text, menu.items[0].label]).toEqual([
    `${outcome.scores[0]}`,
    text,
    'PLAY AGAIN',
  ])
  expect(cabinet.app.summary).toContain(text)
})
