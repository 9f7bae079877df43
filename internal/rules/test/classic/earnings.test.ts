import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BEGINNER, EXPERT, playbackOf, playOut, RUNNER, recordingOf, tallyLines } from '../../src/index.js'

const totals = ({ state }) =>
  state.players.map((_, player) => tallyLines(state).reduce((sum, { points }) => sum + points[player], 0))

test("the lines of every tally add up to each player's gain, and the last to the score", () => {
  const sources = new Set()
  const skills = fc.array(fc.constantFrom(BEGINNER, EXPERT, RUNNER), { minLength: 1, maxLength: 2 })
  fc.assert(
    fc.property(fc.nat(), skills, fc.integer({ min: 2000, max: 8000 }), (seed, skills, quitAt) => {
      let wave = 1
      let before = skills.map(() => 0)
      const { run } = playOut({
        seed: `${seed}`,
        skills,
        until: ({ state }) => state.tick >= quitAt,
        onTick(run) {
          if (run.state.wave > wave) [wave, before] = [run.state.wave, run.scores]
          if (!run.tally || run.state.over) return
          expect(totals(run)).toEqual(run.scores.map((score, player) => score - before[player]))
          const lines = tallyLines(run.state)
          for (const { type, kills, points } of run.tally.result.rows)
            expect(lines).toContainEqual({ source: type, counts: kills, points })
          for (const { source } of lines) sources.add(source)
        },
      }).game
      expect(totals(run)).toEqual(run.scores)
    }),
    { seed: 1, numRuns: 20 },
  )
  expect([...sources]).toEqual(expect.arrayContaining(['drone', 'accidents', 'rooms', 'lock', 'bonus']))
}, 60_000)

test('a player who is out keeps their own last wave, and seeking keeps the lines', () => {
  const outIn = []
  const recorder = playOut({
    seed: 'uneven',
    skills: [EXPERT, BEGINNER],
    onTick: ({ lives, state }) => {
      for (const [player, { state: life }] of lives.entries())
        if (life === 'over') outIn[player] ??= state.wave
    },
  })
  expect(outIn[0]).not.toBe(outIn[1])
  expect(recorder.game.run.state.lastWaves).toEqual(outIn)

  const playback = playbackOf(recordingOf(recorder))
  for (const tick of [playback.length, 700, playback.length]) playback.seek(tick)
  expect(tallyLines(playback.game.run.state)).toEqual(tallyLines(recorder.game.run.state))
})
