import type { Input } from '../common/input.js'

// A track is one player's inputs as text. Each stretch of the same input is a small letter, its code, and then
// how many ticks it lasts, in base 36 with capitals. "e1Of" is 60 ticks of input 4 and one of input 5.
const FIRST_LETTER = 'a'.charCodeAt(0)
const STRETCH = /([a-x])([1-9A-Z][0-9A-Z]*)?/gy

export interface Stretch {
  code: number
  ticks: number
}

export function extendTrack(track: Stretch[], { code }: Input): void {
  const last = track.at(-1)
  if (last?.code === code) last.ticks++
  else track.push({ code, ticks: 1 })
}

export function encodeTrack(track: readonly Stretch[]): string {
  return track
    .map(
      ({ code, ticks }) =>
        String.fromCharCode(FIRST_LETTER + code) + (ticks > 1 ? ticks.toString(36).toUpperCase() : ''),
    )
    .join('')
}

/** Undefined unless the whole text is a track. */
export function decodeTrack(text: string): Stretch[] | undefined {
  const track: Stretch[] = []
  let read = 0
  for (const [whole, letter, ticks = '1'] of text.matchAll(STRETCH)) {
    track.push({ code: letter.charCodeAt(0) - FIRST_LETTER, ticks: Number.parseInt(ticks, 36) })
    read += whole.length
  }
  return read === text.length ? track : undefined
}

export function trackLength(track: readonly Stretch[]): number {
  return track.reduce((sum, { ticks }) => sum + ticks, 0)
}

/** The input code of each tick. */
export function unrollTrack(track: readonly Stretch[]): Uint8Array {
  const codes = new Uint8Array(trackLength(track))
  let tick = 0
  for (const { code, ticks } of track) {
    codes.fill(code, tick, tick + ticks)
    tick += ticks
  }
  return codes
}
