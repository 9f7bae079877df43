import { odds } from './difficulty.js'
import { makeSample } from './sample.js'
import { RANGES, type Settings } from './settings.js'

const TRIES = 40
const CLOSE_ENOUGH = 0.005

/** Tries sizes of the same proportions, and seeds, and returns those whose maze comes nearest to a difficulty. */
export function findDifficulty(settings: Settings, target: number): Partial<Settings> {
  const stem = settings.seed.replace(/-\d+$/, '').slice(0, 90)
  const sized = (name: 'width' | 'height' | 'rings', scale: number): number =>
    Math.min(Math.max(Math.round(settings[name] * scale), RANGES[name].min), RANGES[name].max)
  let best = { miss: Infinity, changes: {} }
  for (let attempt = 1, scale = 1; attempt <= TRIES && best.miss > CLOSE_ENOUGH; attempt++) {
    const size =
      settings.kind === 'round'
        ? { rings: sized('rings', scale) }
        : { width: sized('width', scale), height: sized('height', scale) }
    const changes = { seed: `${stem}-${attempt}`, ...size }
    const { difficulty } = makeSample({ ...settings, ...changes }).measures
    const miss = Math.abs(difficulty - target)
    if (miss < best.miss) best = { miss, changes }
    // Half of the correction that the area would need, since seeds vary too.
    scale *= (odds(target) / odds(difficulty)) ** 0.3
  }
  return best.changes
}
