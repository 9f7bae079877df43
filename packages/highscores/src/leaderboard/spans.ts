// A submit's id is kept in a receipt. Receipts are grouped by spans of time, and forgotten a span at a time.
import { DAY } from './calendar.js'

/** Seven days, and one for servers whose clocks differ. */
const SPAN = 8 * DAY
/** Later than any time that a board takes. */
const ENDLESS_SPAN = 999_999

export const spanAt = (now: number): number => Math.floor(now / SPAN)

/** A receipt outlives its own span by one more. */
export const oldestSpanKept = (span: number): number => span - 1

/** A span whose receipts outlive `span` by at least `ms`. It is rounded up, so that few spans are in use at once. */
export function spanLasting(span: number, ms: number): number {
  if (ms === Infinity) return ENDLESS_SPAN
  const count = Math.ceil(ms / SPAN)
  return Math.min(ENDLESS_SPAN, (Math.floor(span / count) + 2) * count - 2)
}
