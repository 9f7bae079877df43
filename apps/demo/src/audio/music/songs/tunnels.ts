import type { Backing, Section, Song } from '../notation.js'

const DRIP: Backing = {
  upright: '1----- ---.v-',
  strings: 'x----- ------',
  tom: 'x..o.. ......  x..o.. ....o.',
  block: '...... ..o...  ...... x...o.  ....o. ......  ...... ...x..',
}
const TRUDGE: Backing = {
  ...DRIP,
  upright: '1--.1- 5--.v-',
  harpsichord: 'v.1.5. 8.5.1.',
  tom: 'x...o. x.o.o.',
  hat: 'o.o.x.',
}

const LANTERN: Section = {
  chords: 'Cm Db Cm Bbm Cm Ab Db Cm',
  lead: 'bell',
  melody: `G5/4 Eb5 C5/6 | Db5/4 F5 Ab5/6 | G5/4 Eb5 C5/4 Eb5 | Db5/6 Bb4/6 | G5/4 Eb5 C6/6 |
    C6/4 Bb5 Ab5/4 Eb5 | F5/4 Ab5 F5 Eb5 Db5 | C5/12`,
  backing: DRIP,
}

const DEEPER: Section = {
  chords: 'Fm Fm Cm Cm Db Eb Bbm Gdim',
  lead: 'flute',
  melody: `C5 F5 G5 Ab5/6 | G5 F5 G5 Ab5/4 C6 | G5/10 F5 | Eb5/6 r/6 | Db5 F5 Ab5 Db6/6 | C6 Bb5 Ab5 G5/4 Bb5 |
    F5/6 Db5/4 F5 | G5/4 Db5 Bb4/6`,
  backing: TRUDGE,
}

const ECHOES: Section = {
  chords: 'Abmaj7 Abmaj7 Dbmaj7 Dbmaj7 Bbm7 Bbm7 Db Db',
  lead: 'vibes',
  melody: `Eb6/1 C6/1 G5/4 r/6 | r/6 Ab5 G5 Eb5 | C6/1 Ab5/1 F5/4 r/6 | r/6 F5 Eb5 Db5 | Ab5/1 F5/1 Db5/4 r/6 |
    r/6 Bb4 Db5 F5 | Ab5/6 F5/6 | Db5/6 r/6`,
  backing: DRIP,
}

/** A slow six-eight in C Phrygian. */
export const TUNNELS: Song = {
  beatsPerMinute: 58,
  stepsPerBeat: 6,
  beatsPerBar: 2,
  sections: [LANTERN, DEEPER, ECHOES, { ...LANTERN, lead: 'muted', backing: TRUDGE }],
  alarm: { growl: '1.11.8', kick: 'x..', snare: '...... x....o', hat: 'ox', chip: '858' },
}
