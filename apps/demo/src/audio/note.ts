/** One voice of a sound effect or an instrument. */
export interface Note {
  /** `noise` is what lies below its pitch, and `hiss` what lies above. */
  wave: 'square' | 'sawtooth' | 'triangle' | 'sine' | 'noise' | 'hiss'
  /** Hertz at its start and end. */
  from: number
  to: number
  seconds: number
  loudness: number
  /** Seconds after the event. */
  after: number
  /** The share of its length that it takes to reach full loudness. */
  swell?: number
  /** The share of its length after which it fades. A third, if not given. */
  hold?: number
  /** Hertz at which a filter starts to dull it. The filter closes to a third of that. */
  brightness?: number
  /** The depth of a vibrato that grows through the note, in cents. */
  vibrato?: number
}

/** `step` is in semitones above concert A. */
export function hertz(step: number): number {
  return 440 * 2 ** (step / 12)
}

export function slide(wave: Note['wave'], from: number, to: number, seconds: number, loudness = 0.5): Note {
  return { wave, from, to, seconds, loudness, after: 0 }
}

/** `steps` are semitones above concert A. */
export function tune(wave: Note['wave'], steps: number[], seconds: number, loudness = 0.4): Note[] {
  return steps.map((step, index) => ({
    ...slide(wave, hertz(step), hertz(step), seconds * 1.5, loudness),
    after: index * seconds,
  }))
}

export function delayed(seconds: number, ...notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, after: note.after + seconds }))
}
