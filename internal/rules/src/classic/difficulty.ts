/** The scores at which the arcade's robots got meaner. */
const LEVEL_SCORES = [300, 1500, 3000, 4500, 6000, 7500, 10_000, 11_000, 13_000, 15_000]
const LAST_LEVEL_SCORE = LEVEL_SCORES[LEVEL_SCORES.length - 1]
const POINTS_PER_LATER_LEVEL = 3000
const LEVELS_PER_WAVE = 2

/** From 0, without end: the score or the wave, whichever is further on. */
export function levelFor(score: number, wave: number): number {
  const later = Math.floor(Math.max(0, score - LAST_LEVEL_SCORE) / POINTS_PER_LATER_LEVEL)
  const byScore = LEVEL_SCORES.filter((threshold) => score >= threshold).length + later
  return Math.max(byScore, (wave - 1) * LEVELS_PER_WAVE)
}

export interface Difficulty {
  robots: number
  /** Subpixels a tick, in a full room. */
  robotSpeed: number
  /** The least ticks between one robot's shots. */
  reload: number
  wardenDelayMs: number
  /** Subpixels a tick. It has no ceiling, so every run ends. */
  wardenSpeed: number
}

export function difficultyAt(level: number): Difficulty {
  return {
    robots: Math.min(9, 5 + Math.floor(level / 2)),
    robotSpeed: Math.min(10, 3 + Math.floor(level / 3)),
    reload: Math.max(20, 100 - level * 6),
    wardenDelayMs: Math.max(7000, 15_000 - level * 400),
    wardenSpeed: 5 + Math.floor(level / 5),
  }
}
