// A submit's id is kept in a receipt. Receipts and marks are grouped by spans of time, and forgotten a span at a time.

/** Seven days, and one for servers whose clocks differ. */
export const SPAN_DAYS = 8
/** A mark is filed this many spans ahead, so that it outlasts three months that a player spends offline. */
export const MARK_SPANS = 11
/** Later than any time that a board takes. */
const ENDLESS_SPAN = 999_999

export const spanOf = (utcDay: number): number => Math.floor(utcDay / SPAN_DAYS)

/** A span whose receipts outlive `span` by at least `days`. It is rounded up, so that few spans are in use at once. */
export function spanLasting(span: number, days: number): number {
  if (days === Infinity) return ENDLESS_SPAN
  const count = Math.ceil(days / SPAN_DAYS)
  return Math.min(ENDLESS_SPAN, (Math.floor(span / count) + 2) * count - 2)
}
