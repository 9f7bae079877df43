import type { Note } from './note.js'

const FULL_VOLUME = 0.6
/** Music sits under the effects, which say what is happening. */
const FULL_MUSIC = 0.5
/** Long enough that a note starts without a click. */
const ONSET_SECONDS = 0.002
const VIBRATO_HERTZ = 5.5

/** Turns notes into sound. Effects and music meet at the volume, and then pass a limiter. */
export class Mixer {
  readonly context: BaseAudioContext
  readonly effects: GainNode
  readonly music: GainNode
  readonly #noise: AudioBuffer

  constructor(context: BaseAudioContext) {
    this.context = context
    this.effects = new GainNode(context, { gain: 0 })
    this.music = new GainNode(context, { gain: 0 })
    this.music
      .connect(this.effects)
      .connect(new DynamicsCompressorNode(context, { threshold: -6, knee: 3, ratio: 20, attack: 0.001 }))
      // The compressor adds this much gain of its own.
      .connect(new GainNode(context, { gain: 0.75 }))
      .connect(context.destination)
    const { sampleRate } = context
    this.#noise = context.createBuffer(1, sampleRate, sampleRate)
    this.#noise.copyToChannel(
      Float32Array.from({ length: sampleRate }, () => Math.random() * 2 - 1),
      0,
    )
  }

  /** Each is from 0 to 1. `volume` covers the music too. */
  setLevels(volume: number, music: number): void {
    this.effects.gain.value = FULL_VOLUME * volume ** 2
    this.music.gain.value = FULL_MUSIC * music ** 1.5
  }

  /** Plays a note of an event that happens at `time` on the context's clock, and returns when it ends. */
  sound(note: Note, time: number, into: AudioNode): number {
    const { seconds, loudness, swell = 0, hold = 1 / 3 } = note
    const start = time + note.after
    const end = start + seconds
    const peak = start + Math.max(ONSET_SECONDS, swell * seconds)
    const fade = Math.max(peak, start + hold * seconds)
    const envelope = new GainNode(this.context, { gain: 0 })
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, peak)
      .setTargetAtTime(0, fade, (end - fade) / 4)
    this.#source(note, start, end).connect(envelope).connect(into)
    return end
  }

  #source({ wave, from, to, brightness, vibrato }: Note, start: number, end: number): AudioNode {
    const { context } = this
    const run = <Source extends AudioScheduledSourceNode>(source: Source): Source => {
      source.start(start)
      source.stop(end)
      return source
    }
    const sweep = <Swept extends OscillatorNode | BiquadFilterNode>(
      node: Swept,
      first: number,
      last: number,
    ): Swept => {
      node.frequency.value = first
      // A pitch that could move costs the audio thread several times as much as a steady one.
      if (last !== first) node.frequency.setValueAtTime(first, start).exponentialRampToValueAtTime(last, end)
      return node
    }

    if (wave === 'noise' || wave === 'hiss') {
      const filter = new BiquadFilterNode(context, { type: wave === 'noise' ? 'lowpass' : 'highpass' })
      const noise = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
      return run(noise).connect(sweep(filter, from, to))
    }
    const tone = run(sweep(new OscillatorNode(context, { type: wave }), from, to))
    if (vibrato) {
      const depth = new GainNode(context, { gain: 0 })
      depth.gain.setValueAtTime(0, start).linearRampToValueAtTime(vibrato, end)
      run(new OscillatorNode(context, { frequency: VIBRATO_HERTZ }))
        .connect(depth)
        .connect(tone.detune)
    }
    return brightness ? tone.connect(sweep(new BiquadFilterNode(context), brightness, brightness / 3)) : tone
  }
}
