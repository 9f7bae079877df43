import { fail } from '@retro/core'
import { type Field, type Input, valueAt } from './field.js'
import { isGammaText } from './gamma.js'
import { TrackReader } from './track.js'

function openTrack(field: Field, text: unknown, steps: number): TrackReader {
  const name = `inputs.${field.name}`
  if (!isGammaText(text)) fail(name, 'a track', text)
  const track = TrackReader.open(field, text)
  const trial = track.copy()
  while (trial.nextChange < steps) trial.advance()
  return trial.nextChange === Infinity ? track : fail(name, `a track of ${steps} steps`, text, true)
}

/** Gives each step's input from the tracks. It decodes as it goes, so a long replay takes no more memory than its text. */
export class InputReader<Shaped> {
  private constructor(
    private readonly tracks: TrackReader[],
    private readonly input: Input,
    /** How many inputs it has given. */
    public position: number,
  ) {}

  /** Throws unless there is one whole track for each field, and nothing more. */
  static open<Shaped>(fields: Field[], texts: Record<string, unknown>, steps: number): InputReader<Shaped> {
    const tracks = fields.map((field) => openTrack(field, texts[field.name], steps))
    if (Object.keys(texts).length > fields.length) fail('inputs', "the game's fields alone", texts, true)
    const input = Object.fromEntries(tracks.map(({ field, level }) => [field.name, valueAt(field, level)]))
    return new InputReader(tracks, input, 0)
  }

  copy(): InputReader<Shaped> {
    const tracks = this.tracks.map((track) => track.copy())
    return new InputReader(tracks, { ...this.input }, this.position)
  }

  /** A new object each time, as a game may keep or change it. */
  next(): Shaped {
    for (const track of this.tracks) {
      if (track.nextChange !== this.position) continue
      track.advance()
      this.input[track.field.name] = valueAt(track.field, track.level)
    }
    this.position++
    return { ...this.input } as Shaped
  }
}
