import type { Backing, Section, Song } from '../notation.js'

const WALTZ: Backing = {
  upright: '1--. .... ....  v--. .... ....',
  harpsichord: '.... x-.. o-..',
  kick: 'x... .... ....',
  block: '.... x... o...',
}
const CLOCKWORK: Backing = {
  upright: '1--- --.. 5--.',
  harpsichord: '1.5. 8.5. t.5.',
  strings: 'x--- ---- ----',
  kick: 'x... .... ..o.',
  snare: '.... o... o...  .... o... o.oo',
}

const QUESTION = `D5/4 G5 A5 Bb5 G5 | D6/6 C6 Bb5/4 | C6 Bb5 A5 G5 Eb5 G5 | F#5/6 A5 D5/4 |`

const MINUET: Section = {
  chords: 'Gm Gm Cm D Gm Eb Am7b5 D7 Gm Gm Cm D Eb Cm D7 Gm',
  lead: 'muted',
  melody: `${QUESTION} D5/4 G5 A5 Bb5 D6 | Eb6/6 D6 Bb5/4 | C6 Bb5 A5 G5 A5 Eb5 | D5/8 r/4 |
    ${QUESTION} G5 Bb5 Eb6/4 D6 Bb5 | C6 Eb6 G5/4 A5 Bb5 | A5/4 D5 F#5 A5/1 Bb5/1 A5 | G5/8 r/4`,
  backing: WALTZ,
}

const TRIO: Section = {
  chords: 'Bb F Gm Dm Eb Bb Cm F Bb D7 Gm Eb Cm Am7b5 D D7',
  lead: 'flute',
  melody: `F5/8 Bb5/4 | A5/8 C6/4 | Bb5/6 A5 G5/4 | F5/8 D5/4 | Eb5/4 G5/4 Bb5/4 | D6/6 C6 Bb5/4 |
    C6/4 G5/4 Bb5/4 | A5/8 r/4 | F5/8 Bb5/4 | A5/8 D6/4 | D6/6 C6 Bb5/4 | G5/8 Bb5/4 | Eb6/6 D6 C6/4 |
    C6/4 A5/4 G5/4 | F#5/4 A5/4 D6/4 | C6 Bb5 A5 G5 F#5 Eb5`,
  backing: CLOCKWORK,
}

/** A waltz in G minor. */
export const ARCHIVE: Song = {
  beatsPerMinute: 150,
  stepsPerBeat: 4,
  beatsPerBar: 3,
  sections: [MINUET, TRIO, { ...MINUET, lead: 'bell', backing: CLOCKWORK }],
  alarm: { growl: '1-1-8-', tom: 'x... ..x. o...', hat: 'x.o.', chip: '8.5.' },
}
