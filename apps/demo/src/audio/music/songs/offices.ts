import type { Backing, Section, Song } from '../notation.js'

const STRUT: Backing = {
  slap: '1-.1 ..8. .1.5 7-8.  1-.1 ..8. .5.5 3-v.',
  organ: '.... x..o ..x. ....',
  kick: 'x..o ..x. ..x. ....',
  snare: '.... x... .o.. x...  .... x... .o.. x.oo',
  hat: 'x.o.',
}
const GLIDE: Backing = {
  slap: '1--. ..1. 5--. 8.5.',
  strings: 'x--- ---- ---- ----',
  kick: 'x... ..x. x... ....',
  clap: '.... x...',
  hat: 'xo.o',
  cymbal: '..x.',
}

const RIFF: Section = {
  chords: 'Em7 Em7 A7 A7 Em7 Em7 Gmaj7 Bm7',
  lead: 'muted',
  melody: `E5/1 r/1 E5/1 G5 r/1 A5 B5/3 A5/1 G5 E5 | r D5/1 E5/3 r/6 B4 D5 |
    E5/1 r/1 E5/1 G5 r/1 A5 C#6/3 B5/1 A5 G5 | r F#5/1 E5/3 r/10 |
    E5/1 r/1 E5/1 G5 r/1 A5 B5/3 A5/1 B5 D6 | r B5/1 A5/3 G5 E5/4 r/4 |
    D5/3 F#5/3 G5 B5/3 A5/3 G5 | F#5/3 D5/3 B4/4 r/6`,
  backing: STRUT,
}

const CHORUS: Section = {
  chords: 'Gmaj7 A F#m7 Bm7 Gmaj7 A Bm7 Bm7',
  lead: 'brass',
  melody: `B5/6 A5 G5 F#5 G5 A5 | E5/8 r E5 F#5 G5 | A5/6 F#5 E5 C#5 E5 F#5 | D5/8 r D5 E5 F#5 |
    G5/3 B5/3 D6/6 C#6 B5 | C#6/3 A5/3 E5/6 F#5 G5 | F#5/3 A5/3 B5/10 | r/4 A5/1 r/1 F#5/1 r/1 E5 D5 B4 D5`,
  backing: GLIDE,
}

const BREAK: Section = {
  chords: 'Em7 Em7 A7 A7 Gmaj7 F#m7 Em7 Bm7',
  lead: 'vibes',
  melody: `r/8 B5/1 A5/1 G5 E5 G5 | B5/4 r/12 | r/8 C#6/1 B5/1 A5 E5 G5 | A5/4 r/12 |
    r B5 D6/3 B5/3 G5 F#5/4 | r A5 C#6/3 A5/3 F#5 E5/4 | r G5 B5/3 G5/3 E5 D5/4 | F#5/4 r/12`,
  backing: { slap: STRUT.slap, kick: STRUT.kick, snap: '.... x...', hat: 'xoo.' },
}

/** Funk in E Dorian. */
export const OFFICES: Song = {
  beatsPerMinute: 108,
  stepsPerBeat: 4,
  beatsPerBar: 4,
  swing: 0.18,
  sections: [RIFF, CHORUS, BREAK, { ...RIFF, lead: 'brass' }, { ...CHORUS, lead: 'flute' }],
  alarm: { chip: '8585', tom: 'x... x... x... x.oo', hat: '.x' },
}
