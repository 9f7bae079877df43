import { EXPERT, HEIST_RULES, playOut } from '@retro/rules'
import { expect, test } from 'vitest'
import { Effects, MAX_VOICES } from '../../src/audio/effects.js'
import { INSTRUMENTS } from '../../src/audio/music/instruments.js'
import { strokesOf } from '../../src/audio/music/notation.js'
import { SONGS } from '../../src/audio/music/songs.js'
import { notesFor } from '../../src/audio/notes.js'

const MAJOR_SCALE = [0, 2, 4, 5, 7, 9, 11]

test.each(Object.entries(SONGS))(
  '%s has whole bars, lasts 40 seconds or more, and keeps to one key',
  (_, song) => {
    const steps = strokesOf(song)
    expect((steps.length / song.stepsPerBeat / song.beatsPerMinute) * 60).toBeGreaterThan(40)
    const isPitched = ({ instrument }) => INSTRUMENTS[instrument].floor || INSTRUMENTS[instrument].echoes
    const pitches = steps
      .flat()
      .filter(isPitched)
      .map(({ pitch }) => pitch + 72)
    // A minor key or a mode has the notes of some major scale.
    const notesInKey = Array.from(
      { length: 12 },
      (_, key) => pitches.filter((pitch) => MAJOR_SCALE.includes((pitch - key) % 12)).length,
    )
    expect(Math.max(...notesInKey) / pitches.length).toBeGreaterThan(0.85)
  },
)

test('a bar or a pattern of the wrong length is named', () => {
  const [section] = SONGS.quiet.sections
  const withSection = (change) => () => strokesOf({ ...SONGS.quiet, sections: [{ ...section, ...change }] })
  expect(withSection({ chords: 'Am', melody: 'A4/15' })).toThrow('"A4/15" has 15 steps, not 16')
  expect(withSection({ backing: { hat: 'x..' } })).toThrow('"x.." does not fit')
})

test('each kill of a combo is higher than the last', () => {
  const pitches = [1, 2, 3, 4, 5, 6].map((combo) => notesFor({ type: 'robot-killed', combo }).at(-1).from)
  for (const [index, pitch] of pitches.slice(1).entries()) expect(pitch).toBeGreaterThan(pitches[index])
})

test('a storm of sounds is capped, and leaves room for a death', () => {
  const sounded = []
  const effects = new Effects({ context: { currentTime: 0 }, sound: (note) => sounded.push(note) })
  for (let shot = 0; shot < 100; shot++) effects.play([{ type: 'robot-hurt' }])
  effects.play([{ type: 'player-died' }])
  expect(sounded.slice(-3)).toEqual(notesFor({ type: 'player-died' }))
  for (let kill = 0; kill < 100; kill++) effects.play([{ type: 'robot-killed', combo: 1 }])
  expect(sounded.length).toBeLessThanOrEqual(MAX_VOICES)
})

test('every event of a Heist through the first boss has notes that Web Audio accepts', () => {
  const heard = []
  playOut({
    rules: HEIST_RULES,
    seed: 'sound',
    skills: [EXPERT],
    until: ({ state }) => state.wave > 4 || state.tick > 40_000,
    onTick: (_, events) => heard.push(...events),
  })
  const isPlayable = ({ from, to, seconds, after }) => from > 0 && to > 0 && seconds > 0 && after >= 0
  expect(heard).not.toEqual([])
  expect(heard.filter((event) => !notesFor(event).every(isPlayable))).toEqual([])
})
