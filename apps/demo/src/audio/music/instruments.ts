import { type Note, slide } from '../note.js'

export interface Instrument {
  /** Where a pattern's chords have their roots: in the octave above this step. Drums have none. */
  floor?: number
  echoes?: boolean
  play(hertz: number, seconds: number): Note[]
}

const BASS = -31
const MIDDLE = -17
const HIGH = -8

function tone(
  wave: Note['wave'],
  hertz: number,
  seconds: number,
  loudness: number,
  more?: Partial<Note>,
): Note {
  return { ...slide(wave, hertz, hertz, seconds, loudness), ...more }
}

function drum(...notes: Note[]): Instrument {
  return { play: () => notes.map((note) => ({ hold: 0, ...note })) }
}

/** Each bass has overtones, as a phone's speaker cannot make its lowest notes. */
export const INSTRUMENTS = {
  kick: drum({ ...slide('sine', 170, 38, 0.16, 0.85), hold: 0.3 }, slide('noise', 2500, 400, 0.02, 0.3)),
  snare: drum(slide('hiss', 1400, 900, 0.17, 0.42), slide('triangle', 230, 150, 0.1, 0.5)),
  clap: drum(
    ...[0, 0.012, 0.026].map((after) => ({ ...slide('hiss', 1100, 1100, 0.03 + after * 5, 0.3), after })),
  ),
  snap: drum(slide('hiss', 2200, 2200, 0.06, 0.38), slide('triangle', 1900, 1500, 0.025, 0.25)),
  hat: drum(slide('hiss', 7500, 7500, 0.05, 0.2)),
  cymbal: drum(slide('hiss', 6000, 8000, 0.24, 0.17)),
  tom: drum({ ...slide('triangle', 150, 62, 0.36, 0.8), hold: 0.15 }),
  block: drum(slide('sine', 1250, 1180, 0.05, 0.3)),

  upright: {
    floor: BASS,
    play: (hertz, seconds) => [
      tone('triangle', hertz, seconds, 0.6, { hold: 0.5 }),
      tone('sawtooth', hertz, seconds, 0.25, { brightness: 800, hold: 0.15 }),
    ],
  },
  slap: {
    floor: BASS,
    play: (hertz, seconds) => [tone('square', hertz, seconds, 0.38, { brightness: 1300, hold: 0.55 })],
  },
  growl: {
    floor: BASS,
    play: (hertz, seconds) => [tone('sawtooth', hertz, seconds, 0.52, { brightness: 1500, hold: 0.65 })],
  },

  organ: {
    floor: MIDDLE,
    play: (hertz, seconds) => [tone('square', hertz, seconds, 0.085, { brightness: 2400, hold: 0.5 })],
  },
  strings: {
    floor: MIDDLE,
    play: (hertz, seconds) => [
      tone('sawtooth', hertz, seconds, 0.075, { brightness: 1700, swell: 0.3, hold: 0.8 }),
    ],
  },
  chip: {
    floor: HIGH,
    echoes: true,
    play: (hertz, seconds) => [tone('square', hertz, seconds, 0.085, { hold: 0.2 })],
  },
  harpsichord: {
    floor: MIDDLE,
    play: (hertz, seconds) => [tone('sawtooth', hertz, seconds + 0.15, 0.17, { brightness: 6000, hold: 0 })],
  },
  vibes: {
    floor: MIDDLE,
    echoes: true,
    play: (hertz, seconds) => [
      tone('sine', hertz, seconds + 0.35, 0.3, { hold: 0.15 }),
      tone('sine', hertz * 4, 0.18, 0.07, { hold: 0 }),
    ],
  },

  muted: {
    echoes: true,
    play: (hertz, seconds) => [
      tone('square', hertz, seconds, 0.21, {
        brightness: 3800,
        hold: 0.6,
        vibrato: 45 * Math.min(1, seconds),
      }),
    ],
  },
  brass: {
    echoes: true,
    play: (hertz, seconds) =>
      [0.997, 1.003].map((detuning) =>
        tone('sawtooth', hertz * detuning, seconds, 0.19, { brightness: 5200, swell: 0.04, hold: 0.75 }),
      ),
  },
  flute: {
    echoes: true,
    play: (hertz, seconds) => [
      tone('triangle', hertz, seconds, 0.36, { swell: 0.12, hold: 0.75, vibrato: 28 }),
    ],
  },
  bell: {
    echoes: true,
    play: (hertz, seconds) => [
      tone('triangle', hertz, seconds + 0.6, 0.42, { hold: 0.05 }),
      tone('sine', hertz * 3, 0.4, 0.1, { hold: 0 }),
    ],
  },
} satisfies Record<string, Instrument>

export type InstrumentName = keyof typeof INSTRUMENTS
