import type { Backing, Section, Song } from '../notation.js'

const STOMP: Backing = {
  growl: '1-11 -18- 1-11 -1v-',
  organ: 'x-.x -.x- .... ....',
  kick: 'x..x ..x. x..x ....',
  snare: '.... x... .... x...  .... x... .... xoxx',
  hat: 'x.o.',
}
const CHARGE: Backing = {
  growl: '1-11',
  chip: '8531',
  strings: 'x--- ---- ---- ----',
  kick: 'x...',
  snare: '..x.',
  cymbal: 'x... o...',
}

const THREAT: Section = {
  chords: 'Bm Bm C Bm Bm Bm G F#',
  lead: 'brass',
  melody: `B4/3 B4/3 F#5 F5/3 E5/3 D5 | B4/3 D5/3 B4/4 r/6 | C5/3 C5/3 G5 F#5/3 E5/3 C5 | D5/3 C5/3 B4/4 r/6 |
    B4/3 B4/3 F#5 F5/3 F#5/3 A5 | B5/3 A5/3 F#5/4 r D5 F#5 | G5/3 B5/3 D6 B5/3 G5/3 E5 | F#5/3 A#5/3 C#6/6 r/4`,
  backing: STOMP,
}

const DEFIANCE: Section = {
  chords: 'Em Bm G D Em Bm C F#7',
  lead: 'brass',
  melody: `G5/6 A5 B5/8 | F#5/6 E5 D5/4 F#5/4 | G5/6 A5 B5/4 D6/4 | A5/12 F#5 A5 | B5/6 D6 E6/8 |
    D6/6 C#6 B5/4 F#5/4 | G5/4 C6/4 E6/4 C6/4 | C#6/4 A#5/4 F#5/4 E5/4`,
  backing: CHARGE,
}

const CIRCLING: Section = {
  chords: 'Bm C Bm C Em C F# F#',
  lead: 'muted',
  melody: `F#5/1 G5/1 F#5 r/4 B5/1 C6/1 B5 r/4 | G5/1 A5/1 G5 r/4 C6/4 E5/4 | F#5/1 G5/1 F#5 r/4 D6/1 E6/1 D6 r/4 |
    C6/4 G5/4 E5/4 C5/4 | E5 G5 B5 E5 G5 B5 E6/4 | E5 G5 C6 E5 G5 C6 E6/4 | F#5 A#5 C#6 F#5 A#5 C#6 F#6/4 |
    F#5/3 F#5/3 F#5 r/8`,
  backing: { growl: '1--- --1- ..1- 1-8-', tom: 'x..x ..x. x.o. x.oo', hat: 'xo', strings: CHARGE.strings },
}

/** B minor, leaning on the flat second. */
export const BOSS: Song = {
  beatsPerMinute: 148,
  stepsPerBeat: 4,
  beatsPerBar: 4,
  sections: [THREAT, DEFIANCE, CIRCLING, { ...THREAT, backing: CHARGE }, { ...DEFIANCE, lead: 'muted' }],
  alarm: { clap: '.... x...', tom: '..x.', hat: '.x' },
}
