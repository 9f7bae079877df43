/**
 * A part of a `Timeline`, made by `wait`, `tween`, `call`, `until`, `sequence`, `together` or `repeat`. It holds no
 * progress, so it can be used any number of times.
 */
export interface Step {
  /** In ms, counting an `until` as 0. It is `Infinity` with an endless repeat. */
  readonly duration: number
  /** The ms before its first `until`, or `Infinity`: how far `seek` can go. */
  readonly seekable: number
}
