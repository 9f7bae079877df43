import type { Mixer } from './mixer.js'
import { notesFor, type SoundEvent } from './notes.js'

export const MAX_VOICES = 40
/** Sounds of fewer notes than this give way first, which leaves room for a death or a fanfare. */
const BIG_SOUND = 3
const KEPT_FOR_BIG = 16

/** Plays the sounds of events, as many at once as can be told apart. */
export class Effects {
  readonly #mixer: Pick<Mixer, 'context' | 'effects' | 'sound'>
  /** When each voice ends. */
  #ends: number[] = []

  constructor(mixer: Pick<Mixer, 'context' | 'effects' | 'sound'>) {
    this.#mixer = mixer
  }

  /** Events of one type in one tick sound once, as copies would only be louder. */
  play(events: readonly SoundEvent[]): void {
    const mixer = this.#mixer
    const now = mixer.context.currentTime
    this.#ends = this.#ends.filter((end) => end > now)
    for (const event of new Map(events.map((event) => [event.type, event])).values()) {
      const notes = notesFor(event)
      const room = notes.length < BIG_SOUND ? MAX_VOICES - KEPT_FOR_BIG : MAX_VOICES
      if (this.#ends.length + notes.length > room) continue
      for (const note of notes) this.#ends.push(mixer.sound(note, now, mixer.effects))
    }
  }
}
