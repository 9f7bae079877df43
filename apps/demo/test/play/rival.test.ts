import {
  BEGINNER,
  EXPERT,
  HEIST_RULES,
  Pilot,
  playOut,
  RUNNER,
  recordingOf,
  verifyReplay,
} from '@retro/rules'
import { expect, test } from 'vitest'
import { Picture } from '../../src/art/picture.js'
import { GHOST_ART } from '../../src/art/thief.js'
import { DEFAULT_KEYS } from '../../src/input/key-map.js'
import { SCREEN } from '../../src/render/dimensions.js'
import { Painter, smallWidth } from '../../src/render/painter.js'
import { Cabinet, profile } from '../cabinet.js'

const SEED = 'race'

/** A pilot's run up to a floor, with where it stood at each moment of each fight and how each floor ended. */
function rivalRun(skill, lastFloor, continued) {
  const [places, floors] = [new Map(), new Map()]
  const recorder = playOut({
    rules: HEIST_RULES,
    seed: SEED,
    player: 'another',
    continued,
    skills: [skill],
    until: ({ state }) => state.wave > lastFloor,
    onTick({ state }) {
      const { x, y, score } = state.players[0]
      if (state.stage === 'floor') places.set(momentOf(state), { x, y, score })
      if (state.stage === 'upgrade') floors.set(state.wave, { score, ticks: state.record.ticks })
    },
  })
  return { rival: { name: 'ADA', recording: recordingOf(recorder) }, places, floors }
}

const momentOf = ({ wave, floor, tick, stageSince }) => `${wave} ${floor.arena} ${tick - stageSince}`

async function start(rival, home = profile()) {
  const cabinet = await Cabinet.open(home, SEED, 'heist')
  cabinet.app.go({ to: 'play', players: 1, continued: rival?.recording.options.continued, rival })
  return cabinet
}

function fly(cabinet, skill, until, onTick = () => {}) {
  const { screen } = cabinet
  const pilot = new Pilot(0, skill)
  while (!until(screen.run.state) && !screen.run.state.over) {
    if (cabinet.screen !== screen) expect.fail(`the run is held at ${cabinet.screenName}`)
    const choosing = screen.name === 'upgrade' && screen.run.state.tick % 60 === 0 ? [{ code: 'Digit1' }] : []
    cabinet.tick(screen.awaitsPlayers ? [{ action: 'fire' }] : choosing, [pilot.next(screen.run)])
    onTick(screen)
  }
}

async function gameOver(cabinet) {
  await cabinet.finish()
  await cabinet.settle()
  if (cabinet.screenName === 'name') await cabinet.type('BO').then(() => cabinet.press('start'))
  return cabinet.screen.outcome
}

const STRONG = { floor: 4, upgrades: ['spread', 'rapid', 'shield'] }

test.each([
  ['a slower rival', EXPERT, RUNNER, 2, undefined],
  ['a quicker rival', RUNNER, EXPERT, 2, undefined],
  ['a rival with an arena on its way', EXPERT, RUNNER, 4, STRONG],
])(
  '%s starts each floor with the player, and each tally has the lead',
  async (_, theirs, ours, last, from) => {
    const { rival, places, floors } = rivalRun(theirs, last, from)
    const tallies = new Set()
    fly(
      await start(rival),
      ours,
      ({ wave }) => wave > last,
      ({ run, race, rival, summary, awaitsPlayers }) => {
        const { state, scores } = run
        if (state.wave > last) return
        const place = state.stage === 'floor' ? places.get(momentOf(state)) : undefined
        if ([race.thief?.x, race.thief?.y].join() !== [place?.x, place?.y].join())
          expect.fail(`the ghost is out of step at ${momentOf(state)}`)
        if (place && rival.points !== scores[0] - place.score)
          expect.fail(`a wrong lead at ${momentOf(state)}`)
        if (!awaitsPlayers) return
        const { score, ticks } = floors.get(state.wave)
        const [points, seconds] = [scores[0] - score, Math.round((ticks - state.record.ticks) / 60)]
        expect(rival).toEqual({ name: 'ADA', score: expect.any(Number), points, seconds, isOut: false })
        expect(summary).toContain(`Against ADA: ${Math.abs(points)} ${points > 0 ? 'ahead' : 'behind'}`)
        tallies.add(state.wave)
      },
    )
    expect([...tallies]).toEqual([...floors.keys()])
    expect(tallies).toContain(last)
  },
)

test('a run is the same with a ghost, with the ghost hidden and with no rival, and verifies', async () => {
  const { rival } = rivalRun(BEGINNER, 1)
  const runs = []
  for (const [against, ghost] of [
    [rival, true],
    [rival, false],
    [undefined, true],
  ]) {
    const cabinet = await start(against, profile({ settings: { version: 1, ghost } }))
    let isSeen = false
    fly(
      cabinet,
      EXPERT,
      ({ wave }) => wave > 1,
      ({ race }) => {
        isSeen ||= Boolean(race?.thief)
      },
    )
    expect(isSeen).toBe(Boolean(against && ghost))
    runs.push(verifyReplay(JSON.stringify((await gameOver(cabinet)).recording)))
  }
  expect(runs.slice(1)).toEqual([runs[0], runs[0]])
})

test("a table's row is raced again until it is beaten", async () => {
  const cabinet = await start()
  cabinet.playTo(cabinet.app.table.rows.at(-1).score + 1)
  const [score] = (await gameOver(cabinet)).scores
  cabinet.app.services.newSeed = () => 'another'
  cabinet.app.go({ to: 'row', table: cabinet.app.table, row: cabinet.rows[0] })
  await cabinet.pick('race')
  expect((await gameOver(cabinet)).rival).toEqual({ name: 'BO', score, points: -score })

  await cabinet.pick('again')
  expect(cabinet.screen.run.options.seed).toBe(SEED)
  cabinet.playTo(score + 1)
  const { rival, scores } = await gameOver(cabinet)
  expect(rival).toEqual({ name: 'BO', score, points: scores[0] - score })
  await cabinet.pick('again')
  expect([cabinet.screen.run.options.seed, cabinet.screen.rival]).toEqual(['another', undefined])
})

test('a saved race goes on against its rival, from a backup too', async () => {
  const { rival, places } = rivalRun(EXPERT, 2)
  const first = await start(rival)
  fly(first, RUNNER, ({ wave, tick, stageSince }) => wave === 2 && tick - stageSince > 60)
  await first.press('pause')
  await first.pick('settings')
  await first.pick('backup')
  await expect.poll(() => first.downloads).toHaveLength(1)

  const cabinet = await Cabinet.open(profile(), SEED, 'heist')
  await cabinet.drop(first.downloads[0])
  await cabinet.pick('yes')
  await cabinet.press('tap')
  await cabinet.pick('continue')
  await cabinet.pick('resume')
  cabinet.wait(180)
  const { run, race } = cabinet.screen
  expect(race).toMatchObject({ name: 'ADA', thief: places.get(momentOf(run.state)) })
})

test.each([
  ['of other rules', { rules: 'deadbolt 99' }],
  ['with damaged inputs', { inputs: { first: '?!', second: '' } }],
  ['that does not earn its score', { scores: [999_999] }],
])('a ghost %s is left out', async (_, damage) => {
  const { recording } = rivalRun(EXPERT, 0).rival
  const cabinet = await start({ name: 'ADA', recording: { ...recording, ...damage } })
  cabinet.playTo(1)
  expect((await gameOver(cabinet)).rival).toBeUndefined()
})

test("beside panels the ghost is on the map, its whole name is in the picture, and the lead is the panel's", async () => {
  const paint = new Painter(new Map([['?', new Picture(8, 8)]]))
  const context = { paint, ticks: 0, device: 'keyboard', layout: 'desk', hasPanels: true, keys: DEFAULT_KEYS }
  const cabinet = await start({ ...rivalRun(RUNNER, 1).rival, name: 'Longest name' })
  const tags = []
  paint.small = (text, x, y) => {
    const reach = smallWidth(text) / 2
    if (text.includes('LONGEST'))
      tags.push({ text, isWhole: x >= reach && x + reach <= SCREEN.width && y >= 0 })
  }
  paint.shifted = (dx, dy, draw) => {
    const { small } = paint
    paint.small = (text, x, y) => small(text, x + dx, y + dy)
    draw()
    paint.small = small
  }
  fly(
    cabinet,
    EXPERT,
    ({ stage }) => stage === 'lock',
    (screen) => {
      if (!screen.race.thief || screen.run.state.tick % 10 > 0) return
      paint.frame(() => screen.draw(context))
      expect(paint.beside.chart.marks.some(({ picture }) => picture === GHOST_ART.face)).toBe(true)
    },
  )
  expect(tags.length).toBeGreaterThan(5)
  expect(tags.filter(({ text, isWhole }) => text !== 'LONGEST NAME' || !isWhole)).toEqual([])
})
