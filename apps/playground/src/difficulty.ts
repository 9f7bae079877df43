/** The words for a difficulty, on the scale of `measure`. */
export const GRADES = { 'very easy': 0.15, easy: 0.3, medium: 0.5, hard: 0.7, 'very hard': 0.8 }

const TOLERANCE = 0.02

export const meets = (difficulty: number, target: number): boolean =>
  Math.abs(difficulty - target) <= TOLERANCE

export const odds = (share: number): number => share / (1 - share)
