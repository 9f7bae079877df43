import { type Note, notesFor, type SoundEvent } from './notes.js'

const FULL_VOLUME = 0.35
const SILENT = 0.001

/** Plays the events' notes. It stays silent until the first key or tap, as browsers require. */
export class Synth {
  #audio: { context: AudioContext; noise: AudioBuffer } | null = null

  constructor() {
    for (const gesture of ['keydown', 'pointerup', 'gamepadconnected'])
      addEventListener(gesture, () => this.#wake())
  }

  /** `volume` is from 0 to 1. */
  play(events: readonly SoundEvent[], volume: number): void {
    if (volume === 0) return
    for (const note of events.flatMap(notesFor)) this.#sound(note, FULL_VOLUME * volume ** 2)
  }

  #wake(): void {
    if (!this.#audio) {
      const context = new AudioContext()
      const noise = context.createBuffer(1, context.sampleRate, context.sampleRate)
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
        0,
      )
      this.#audio = { context, noise }
    }
    void this.#audio.context.resume()
  }

  #sound({ wave, from, to, seconds, loudness, after }: Note, volume: number): void {
    // Notes given to a suspended context would all sound at once when it wakes.
    if (this.#audio?.context.state !== 'running') return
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
