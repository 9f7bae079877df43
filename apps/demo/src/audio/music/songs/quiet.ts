import type { Backing, Section, Song } from '../notation.js'

const TICKING: Backing = { upright: '1--- ---- ..v- ----', strings: 'x--- ---- ---- ----', block: 'o...' }

const TUMBLERS: Section = {
  chords: 'Am7 Fmaj7 Dm7 Em7 Am7 Fmaj7 Dm7 E7',
  lead: 'vibes',
  melody: `r E5 A5 C6 B5/4 G5/4 | A5/6 E5/6 r/4 | r D5 F5 A5 G5/4 F5/4 | E5/6 B4/6 r/4 |
    r E5 A5 C6 D6/4 B5/4 | C6/6 A5/6 r/4 | r F5 A5 C6 A5/4 F5/4 | G#5/6 E5/6 r/4`,
  backing: TICKING,
}

const COUNTING: Section = {
  chords: 'Fmaj7 G Cmaj7 Am7 Dm7 G7 Bm7b5 E7',
  lead: 'vibes',
  melody: `C5/4 E5/4 A5/8 | G5/4 D5/4 B4/8 | C5/4 E5/4 B5/8 | A5/4 G5/4 E5/8 | F5/4 A5/4 C6/8 | B5/4 G5/4 F5/8 |
    D5/4 F5/4 A5/8 | G#5/8 B4/8`,
  backing: { ...TICKING, hat: '..o.' },
}

/** For thinking, in A minor. */
export const QUIET: Song = {
  beatsPerMinute: 88,
  stepsPerBeat: 4,
  beatsPerBar: 4,
  sections: [TUMBLERS, COUNTING],
}
