import { INSTRUMENTS, type Instrument, type InstrumentName } from './instruments.js'

/**
 * What accompanies a melody: a pattern for each instrument, which repeats. A character is a step, and spaces are
 * for the eye. `.` rests and `-` holds. `x` strikes a drum or the whole chord, and `o` does so softly. The rest are
 * notes of the bar's chord: `1`, `3`, `5`, `7` and `8`, `v` for the fifth below, and `t` for the tenth.
 */
export type Backing = Partial<Record<InstrumentName, string>>

export interface Section {
  /** One for each bar, such as `Dm Bb7 Fmaj7`. */
  chords: string
  lead: InstrumentName
  /** Bars, with `|` between. `F#5/3` lasts three steps, `F#5` two, and `r` is a rest. */
  melody: string
  backing: Backing
}

export interface Song {
  beatsPerMinute: number
  stepsPerBeat: number
  beatsPerBar: number
  /** How late every second step is, as a share of a step. */
  swing?: number
  /** Played in order, and then again. */
  sections: Section[]
  /** Joins in while there is danger. */
  alarm?: Backing
}

export interface Stroke {
  instrument: InstrumentName
  /** Semitones above concert A. */
  pitch: number
  steps: number
  force: number
  isAlarm: boolean
}

const LETTERS = 'C D EF G A B'
const CHORDS: Record<string, number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  dim: [0, 3, 6],
  '7': [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  m7b5: [0, 3, 6, 10],
}

/** Reads the note's name that starts the text, as a step of the fourth octave. */
function readName(text: string): [step: number, rest: string] {
  const [, letter, accidental, rest] = text.match(/^([A-G])([#b]?)(.*)$/) ?? []
  if (!letter) throw new Error(`"${text}" is not a note or a chord`)
  return [LETTERS.indexOf(letter) - 9 + 'b #'.indexOf(accidental || ' ') - 1, rest]
}

function pitchesOf(sign: string, chord: string, { floor }: Instrument): number[] {
  if (floor === undefined) return [0]
  const [step, quality] = readName(chord)
  const root = floor + ((step - floor + 48) % 12)
  const tones = CHORDS[quality]
  const [, third, fifth, seventh = 12] = tones
  const single = { 1: 0, 3: third, 5: fifth, 7: seventh, 8: 12, v: fifth - 12, t: third + 12 }[sign]
  // The bass has the root, so a chord of four leaves it out.
  return (single === undefined ? tones.slice(-3) : [single]).map((tone) => root + tone)
}

function addBacking(steps: Stroke[][], chords: string[], backing: Backing, isAlarm: boolean): void {
  for (const [instrument, written] of Object.entries(backing) as [InstrumentName, string][]) {
    const pattern = written.replaceAll(' ', '')
    if (steps.length % pattern.length !== 0) throw new Error(`"${written}" does not fit its section`)
    const whole = pattern.repeat(steps.length / pattern.length)
    for (const { 0: held, index } of whole.matchAll(/[^.-]-*/g)) {
      const chord = chords[Math.floor((index * chords.length) / steps.length)]
      const force = held[0] === 'o' ? 0.45 : 1
      for (const pitch of pitchesOf(held[0], chord, INSTRUMENTS[instrument]))
        steps[index].push({ instrument, pitch, steps: held.length, force, isAlarm })
    }
  }
}

function readBar(bar: string, instrument: InstrumentName, length: number): Stroke[][] {
  const steps = bar
    .trim()
    .split(' ')
    .flatMap((word) => {
      const [name, count = '2'] = word.split('/')
      const held = Array.from({ length: Number(count) }, (): Stroke[] => [])
      if (name === 'r') return held
      const [step, octave] = readName(name)
      const pitch = step + 12 * (Number(octave) - 4)
      held[0].push({ instrument, pitch, steps: held.length, force: 1, isAlarm: false })
      return held
    })
  if (steps.length !== length) throw new Error(`"${bar}" has ${steps.length} steps, not ${length}`)
  return steps
}

/** What is struck at each step of the song. Throws if a bar or a pattern is the wrong length. */
export function strokesOf({ sections, stepsPerBeat, beatsPerBar, alarm = {} }: Song): Stroke[][] {
  return sections.flatMap(({ chords, lead, melody, backing }) => {
    const [bars, harmony] = [melody.split('|'), chords.split(' ')]
    if (bars.length !== harmony.length) throw new Error(`"${chords}" is not one chord for each bar`)
    const steps = bars.flatMap((bar) => readBar(bar, lead, stepsPerBeat * beatsPerBar))
    addBacking(steps, harmony, backing, false)
    addBacking(steps, harmony, alarm, true)
    return steps
  })
}
