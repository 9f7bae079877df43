import { MAX_VOLUME, type Settings } from '../storage/settings.js'
import { Effects } from './effects.js'
import { Mixer } from './mixer.js'
import { Band, type Music } from './music/band.js'
import type { SoundEvent } from './notes.js'

const MAX_WAKING_MS = 300

interface Audio {
  context: AudioContext
  mixer: Mixer
  effects: Effects
  band: Band
}

/** The game's sound in a page. It stays silent until the first key, tap or button, as browsers require. */
export class Synth {
  readonly #settings: () => Settings
  #audio: Audio | undefined

  constructor(settings: () => Settings) {
    this.#settings = settings
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.#wake())
    // A hidden tab gets no frames, so nothing else would end the notes that are sounding.
    document.addEventListener('visibilitychange', () => this.#audio?.band.play(null))
  }

  play(events: readonly SoundEvent[]): void {
    if (this.#settings().volume === 0 || events.length === 0) return
    const sound = (): void => this.#audio?.effects.play(events)
    if (this.#audio?.context.state === 'running') sound()
    else {
      // A pad's press allows sound but sends no event. Notes that had to wait long are dropped, not heaped up.
      const asked = performance.now()
      void this.#wake().then(() => performance.now() - asked < MAX_WAKING_MS && sound())
    }
  }

  /** Call it once a frame, with what should be playing. */
  update(wanted: Music | null): void {
    if (this.#audio?.context.state !== 'running') return
    const { volume, music } = this.#settings()
    this.#audio.mixer.setLevels(volume / MAX_VOLUME, music / MAX_VOLUME)
    this.#audio.band.play(volume > 0 && music > 0 && !document.hidden ? wanted : null)
  }

  async #wake(): Promise<void> {
    // Some browsers turn Web Audio off for privacy.
    if (typeof AudioContext === 'undefined') return
    if (!this.#audio) {
      const context = new AudioContext()
      const mixer = new Mixer(context)
      this.#audio = { context, mixer, effects: new Effects(mixer), band: new Band(mixer) }
    }
    return this.#audio.context.resume()
  }
}
