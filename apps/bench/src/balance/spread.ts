import { median } from '../measure.js'

export const SEEDS = 200

/** The median, and the 10th to the 90th percentile. */
export function spread(values: number[]): string {
  const sorted = values.map(Math.round).sort((a, b) => a - b)
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)]
  return `${median(sorted)} (${at(0.1)} to ${at(0.9)})`
}
