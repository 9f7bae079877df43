import type { Mixer } from '../mixer.js'
import { hertz } from '../note.js'
import { INSTRUMENTS, type Instrument } from './instruments.js'
import { type Stroke, strokesOf } from './notation.js'
import { SONGS, type SongName } from './songs.js'

export interface Music {
  song: SongName
  /** It goes faster, and its alarm joins in. */
  isUrgent?: boolean
}

/** In seconds. A frame that is later than this leaves a gap. */
const LOOK_AHEAD = 0.25
const LEAD_IN = 0.05
const FADE = 0.03
const URGENT_PACE = 1.18
const ECHO_STEPS = 3

/** What one stretch of playing is heard through, so that it can be cut off whole. */
interface Channel {
  dry: GainNode
  echoing: GainNode
  delay: DelayNode
}

/** Plays songs, a little ahead of the audio clock. After a silence, the same song goes on from where it was. */
export class Band {
  readonly #mixer: Mixer
  #song: SongName | undefined
  #strokes: Stroke[][] = []
  #step = 0
  /** When that step is due. */
  #time = 0
  #channel: Channel | undefined

  constructor(mixer: Mixer) {
    this.#mixer = mixer
  }

  /** Call it once a frame. */
  play(music: Music | null): void {
    const now = this.#mixer.context.currentTime
    if (music?.song !== this.#song) this.#stop(now)
    if (!music) return
    const song = SONGS[music.song]
    if (music.song !== this.#song) {
      this.#song = music.song
      this.#strokes = strokesOf(song)
      this.#step = 0
    }
    if (!this.#channel || this.#time < now) this.#time = now + LEAD_IN
    this.#channel ??= this.#open()

    const stepSeconds = 60 / song.beatsPerMinute / song.stepsPerBeat / (music.isUrgent ? URGENT_PACE : 1)
    this.#channel.delay.delayTime.value = ECHO_STEPS * stepSeconds
    for (; this.#time < now + LOOK_AHEAD; this.#time += stepSeconds) {
      const time = this.#time + (this.#step % 2) * (song.swing ?? 0) * stepSeconds
      for (const stroke of this.#strokes[this.#step])
        if (music.isUrgent || !stroke.isAlarm) this.#strike(stroke, time, stepSeconds, this.#channel)
      this.#step = (this.#step + 1) % this.#strokes.length
    }
  }

  #strike(
    { instrument, pitch, steps, force }: Stroke,
    time: number,
    stepSeconds: number,
    channel: Channel,
  ): void {
    const { play, echoes }: Instrument = INSTRUMENTS[instrument]
    for (const note of play(hertz(pitch), steps * stepSeconds))
      this.#mixer.sound(
        { ...note, loudness: note.loudness * force },
        time,
        echoes ? channel.echoing : channel.dry,
      )
  }

  #open(): Channel {
    const { context, music } = this.#mixer
    const [dry, echoing, delay] = [new GainNode(context), new GainNode(context), new DelayNode(context)]
    dry.connect(music)
    echoing.connect(new StereoPannerNode(context, { pan: -0.15 })).connect(dry)
    echoing
      .connect(delay)
      .connect(new GainNode(context, { gain: 0.3 }))
      .connect(new StereoPannerNode(context, { pan: 0.7 }))
      .connect(dry)
    return { dry, echoing, delay }
  }

  /** The browser frees the channel once its last note has ended. */
  #stop(now: number): void {
    this.#channel?.dry.gain.setTargetAtTime(0, now, FADE)
    this.#channel = undefined
  }
}
