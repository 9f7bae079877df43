import type { Backing, Section, Song } from '../notation.js'

const TIPTOE: Backing = { upright: '1-. ..v 1-. 3-5  8-. ..5 3-. v-.', snap: '... x..', hat: 'x.. o.o' }
const STRIDE: Backing = {
  upright: '1-- 3-- 5-- 8-5',
  organ: 'x-. ..x -.. ...',
  kick: 'x.. ..o x.. ...',
  snare: '... o.. ... o..  ... o.. ... o.o',
  cymbal: 'x.. x.o',
}

const THEME: Section = {
  chords: 'Dm Dm Bb7 A7 Dm Dm A7 Dm',
  lead: 'muted',
  melody: `D5 r/3 A4/1 D5 F5/1 r/3 | G#5 A5/1 r F5/1 G5 F5/1 D5/3 | F5 r/3 Bb4/1 D5 F5/1 r/3 |
    G#5 G5/1 r E5/1 C#5 E5/1 A4/3 | D5 r/3 A4/1 D5 F5/1 r/3 | G#5 A5/1 r C6/1 A5 G5/1 F5/3 |
    E5 G5/1 r F5/1 E5 C#5/1 A4 C#5/1 | D5/5 r/7`,
  backing: { ...TIPTOE, organ: '... ... ... ...  ... ..o -.. ...' },
}

const BRIDGE: Section = {
  chords: 'Gm7 C7 Fmaj7 Bbmaj7 Em7b5 A7 Dm A7',
  lead: 'flute',
  melody: `Bb5/5 A5/1 G5 D5/4 | E5 G5/1 Bb5/3 D6/3 C6/3 | A5/5 G5/1 F5 C5/4 | D5 F5/1 A5/3 C6/3 Bb5/3 |
    G5/5 F5/1 E5 Bb4/4 | C#5 E5/1 G5/3 Bb5/3 A5/3 | F5 E5/1 D5 F5/1 A5/6 | A5 r/1 G5 r/1 E5 r/1 C#5 r/1`,
  backing: STRIDE,
}

const LOOKOUT: Section = {
  chords: 'Dm Dm Gm Gm Bb7 A7 Dm A7',
  lead: 'vibes',
  melody: `r/6 A5/1 G#5/1 A5/1 D6/3 | r/8 C6/1 A5 F5/1 | G5/3 r/3 D5/1 C#5/1 D5/1 G5/3 | r/8 Bb5/1 A5 G5/1 |
    F5/3 G#5/3 F5 D5/4 | E5/3 G5/3 E5 C#5/4 | D5 F5/1 A5 D6/4 r/3 | A4/1 r/8 A4 C#5/1`,
  backing: { ...TIPTOE, strings: 'x-- --- --- ---' },
}

/** D minor with a blue fifth, swung. */
export const TITLE: Song = {
  beatsPerMinute: 126,
  stepsPerBeat: 3,
  beatsPerBar: 4,
  sections: [THEME, { ...THEME, lead: 'brass', backing: STRIDE }, BRIDGE, LOOKOUT],
}
