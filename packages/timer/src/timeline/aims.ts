import { checkFinite, checkFunction, checkInteger, fail } from '@retro/core'

/** A value for a tween's `to`, made by `by`, `toward`, `rgb` or `angle`. */
export interface Aim {
  /** The function that made it. */
  readonly kind: 'by' | 'toward' | 'rgb' | 'angle'
  /** Where a tween that starts at `from` ends. */
  end(from: number): number
  /** The value that `share` of the way from `from` to `end`. */
  mix(from: number, end: number, share: number): number
}

/** A straight line that ends exactly. */
export function between(from: number, end: number, share: number): number {
  return share === 1 ? end : from + (end - from) * share
}

/** In a tween's `to`: that much more than the start. */
export function by(amount: number): Aim {
  checkFinite('amount', amount)
  return { kind: 'by', end: (from) => from + amount, mix: between }
}

/** In a tween's `to`: follows what `read` gives at each update, and ends on it. */
export function toward(read: () => number): Aim {
  checkFunction('read', read)
  return {
    kind: 'toward',
    end: (from) => from,
    mix: (from, _end, share) => between(from, checkFinite('the value that toward follows', read()), share),
  }
}

function mixChannel(from: number, end: number, share: number, shift: number): number {
  const level = between((from >> shift) & 255, (end >> shift) & 255, share)
  return Math.min(255, Math.max(0, Math.round(level))) << shift
}

/**
 * In a tween's `to`: a colour such as `0xff8800`, whose red, green and blue are each mixed by themselves, rounded and
 * kept within 0 to 255.
 */
export function rgb(colour: number): Aim {
  checkInteger('colour', colour, 0, 0xffffff)
  return {
    kind: 'rgb',
    end: () => colour,
    mix: (from, end, share) =>
      mixChannel(from, end, share, 16) | mixChannel(from, end, share, 8) | mixChannel(from, end, share, 0),
  }
}

/**
 * In a tween's `to`: turns the short way, and ends on `to` plus the whole turns that bring it nearest its start.
 * `fullTurn` is 360 for degrees. Default: 2π.
 */
export function angle(to: number, fullTurn: number = 2 * Math.PI): Aim {
  checkFinite('to', to)
  if (checkFinite('fullTurn', fullTurn) <= 0) fail('fullTurn', 'above 0', fullTurn, true)
  return { kind: 'angle', end: (from) => to + Math.round((from - to) / fullTurn) * fullTurn, mix: between }
}
