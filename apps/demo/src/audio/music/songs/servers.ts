import type { Backing, Section, Song } from '../notation.js'

const PULSE: Backing = { growl: '..1- .11. ..1- .18.', chip: '1538 5t85', kick: 'x...', hat: '.oxo' }
const SURGE: Backing = {
  ...PULSE,
  growl: '.18-',
  strings: 'x--- ---- ---- ----',
  clap: '.... x... .... x...  .... x... .... x..o',
  cymbal: '..x.',
}

const SIGNAL: Section = {
  chords: 'F#m F#m D E F#m F#m Bm C#m',
  lead: 'muted',
  melody: `C#5/3 F#5/3 G#5 A5/4 G#5 F#5 | C#5/6 r/6 C#5 E5 | D5/3 F#5/3 G#5 A5/4 B5 A5 | G#5/6 E5/4 r/6 |
    C#5/3 F#5/3 G#5 A5/4 G#5 F#5 | C#6/6 r/6 B5 A5 | B5/3 F#5/3 D5 B5/4 A5 F#5 | G#5/8 r/8`,
  backing: PULSE,
}

const OVERLOAD: Section = {
  chords: 'D E F#m A D E C#m C#7',
  lead: 'brass',
  melody: `A5/6 F#5 A5/4 D6/4 | B5/6 G#5 E5/4 B5/4 | C#6/6 B5 A5 G#5 F#5/4 | E5/8 r E5 F#5 G#5 |
    A5/6 F#5 A5/4 D6/4 | E6/6 D6 C#6/4 B5/4 | C#6/6 G#5 E5/4 G#5/4 | F5/4 G#5/4 B5/4 G#5/4`,
  backing: SURGE,
}

const STANDBY: Section = {
  chords: 'Bm7 Bm7 F#m7 F#m7 Dmaj7 Dmaj7 E C#7',
  lead: 'bell',
  melody: `F#5/6 D5/6 B4/4 | A5/12 r/4 | E5/6 C#5/6 A4/4 | F#5/12 r/4 | A5/6 F#5/6 D5/4 | C#6/12 r/4 |
    B5/6 G#5/6 E5/4 | G#5/8 F5/8`,
  backing: { growl: '1--- --1- ---- 1-8-', chip: '1.5. 8.5t', hat: '..x.', kick: 'x... .... ..o. ....' },
}

/** Four to the floor, in F sharp minor. */
export const SERVERS: Song = {
  beatsPerMinute: 132,
  stepsPerBeat: 4,
  beatsPerBar: 4,
  sections: [SIGNAL, OVERLOAD, STANDBY, { ...SIGNAL, lead: 'flute', backing: SURGE }, OVERLOAD],
  alarm: { organ: 'x..x ..x.', snare: '..o. x.oo', tom: 'x... ..x.' },
}
