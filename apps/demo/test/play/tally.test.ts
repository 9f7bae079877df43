import { readdirSync, readFileSync } from 'node:fs'
import { parseRecording, playbackOf } from '@retro/rules'
import { expect, test } from 'vitest'
import { Picture } from '../../src/art/picture.js'
import { drawRun } from '../../src/play/draw-run.js'
import { killBonusVerdict } from '../../src/play/heist/verdicts.js'
import { EventLog } from '../../src/render/event-log.js'
import { Painter } from '../../src/render/painter.js'

const folder = new URL('../replays/', import.meta.url)
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

/** The lines of large type that are drawn above the strip, top to bottom: each one's words, and its numbers from the left. */
function linesOn(run) {
  const paint = new Painter(new Map([['?', new Picture(8, 8)]]))
  const written = []
  paint.text = (text, x, y) => y < 208 && written.push({ text, x, y })
  const context = { paint, ticks: 0, layout: 'desk', reducedMotion: true, table: { rows: [{ score: 0 }] } }
  paint.frame(() => drawRun(context, run, new EventLog()))
  return [...new Set(written.map(({ y }) => y))]
    .sort((a, b) => a - b)
    .map((y) => {
      const texts = written
        .filter((each) => each.y === y)
        .sort((a, b) => a.x - b.x)
        .map(({ text }) => text)
      return {
        label: texts.find((text) => /^[A-Z]/.test(text)),
        numbers: texts.filter((text) => /^\d+$/.test(text)).map(Number),
      }
    })
}

/** Each player's points in the lines between a tally's heading and its total, and in that total. */
function pointsOn(run) {
  const isHeist = run.mode === 'heist'
  const lines = linesOn(run)
  const [first, last] = (isHeist ? ['THE TAKE', 'THIS FLOOR'] : ['POINTS', 'THIS WAVE']).map((name) =>
    lines.findIndex(({ label }) => label === name),
  )
  // Classic has counts too, between two players' points and before one's.
  const pointsOf = ({ numbers }) =>
    run.scores.length === 1 ? [numbers.at(-1)] : [numbers[0], numbers.at(-1)]
  const rows = lines
    .slice(first + 1, last)
    .filter(({ numbers }) => numbers.length > 0)
    .map(pointsOf)
  return {
    added: run.scores.map((_, player) => sum(rows.map((row) => row[player]))),
    total: pointsOf(lines[last]),
  }
}

test.each(readdirSync(folder))("every tally of %s adds up to the change in each player's score", (name) => {
  const recording = parseRecording(readFileSync(new URL(name, folder), 'utf8'))
  const playback = playbackOf(recording)
  const { run } = playback.game
  const tallies = new Map()
  const scoresAtStart = new Map()
  for (let tick = 0; tick < playback.length && !run.state.over; tick++) {
    const { wave } = run.state
    if (!scoresAtStart.has(wave)) scoresAtStart.set(wave, run.scores)
    const last = run.mode === 'heist' ? run.tally?.sheet : run.tally
    if (last?.counter.phase === 'done' && !tallies.has(wave)) tallies.set(wave, pointsOn(run))
    playback.step()
  }

  expect([...tallies.keys()]).toEqual([...scoresAtStart.keys()].slice(0, -1))
  for (const [wave, shown] of tallies) {
    const gains = scoresAtStart.get(wave + 1).map((score, player) => score - scoresAtStart.get(wave)[player])
    expect(shown, `wave ${wave}`).toEqual({ added: gains, total: gains })
  }
})

test.each([
  [[3, 5], [0, 1000], 'Bonus to player 2'],
  [[4, 4], [0, 0], 'No bonus: kills are tied'],
  [[3, 5], [0, 0], 'No bonus: a player was out'],
])('kills of %j and a bonus of %j are explained', (kills, bonus, verdict) => {
  expect(killBonusVerdict({ kills, bonus })).toBe(verdict)
})
