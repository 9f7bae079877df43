import { type Note, notesFor, type SoundEvent } from './notes.js'

const FULL_VOLUME = 0.35
const SILENT = 0.001
const MAX_WAKING_MS = 300

/** Plays the events' notes. It stays silent until the first key, tap or button, as browsers require. */
export class Synth {
  #audio: { context: AudioContext; noise: AudioBuffer } | null = null

  constructor() {
    for (const gesture of ['keydown', 'pointerup']) addEventListener(gesture, () => this.#wake())
  }

  /** `volume` is from 0 to 1. */
  play(events: readonly SoundEvent[], volume: number): void {
    if (volume === 0 || events.length === 0) return
    const sound = (): void => {
      for (const note of events.flatMap(notesFor)) this.#sound(note, FULL_VOLUME * volume ** 2)
    }
    if (this.#audio?.context.state === 'running') sound()
    else {
      // A pad's press allows sound but sends no event. Notes that had to wait long are dropped, not heaped up.
      const asked = performance.now()
      void this.#wake().then(() => performance.now() - asked < MAX_WAKING_MS && sound())
    }
  }

  #wake(): Promise<void> {
    if (!this.#audio) {
      const context = new AudioContext()
      const noise = context.createBuffer(1, context.sampleRate, context.sampleRate)
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
        0,
      )
      this.#audio = { context, noise }
    }
    return this.#audio.context.resume()
  }

  #sound({ wave, from, to, seconds, loudness, after }: Note, volume: number): void {
    if (!this.#audio) return
    const { context, noise } = this.#audio
    const start = context.currentTime + after
    const end = start + seconds

    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave })
    const pitched =
      source instanceof OscillatorNode
        ? source
        : (source.connect(new BiquadFilterNode(context)) as BiquadFilterNode)
    pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end)

    const envelope = new GainNode(context)
    envelope.gain
      .setValueAtTime(loudness * volume, start)
      .setTargetAtTime(SILENT * volume, start + seconds / 3, seconds / 5)
    pitched.connect(envelope).connect(context.destination)
    source.start(start)
    source.stop(end)
  }
}
