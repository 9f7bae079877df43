import type { Leaderboard, Period, PlayerScore } from '@retro/highscores/leaderboard'
import { Random } from '@retro/seeded-maze'
import type { Contender } from '../measure.js'

export interface Score {
  player: string
  name: string
  score: number
}

export const PERIODS: Period[] = ['all', 'day', 'week']
const START = Date.now()
/** Stands still, so that a run at midnight measures the same. */
export const now = (): number => START

/** As long as the ids that `connect` makes. */
const playerAt = (index: number): string =>
  (Math.imul(index, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0').repeat(4)

const scoreOf = (index: number, score: number): Score => ({
  player: playerAt(index),
  name: `Player ${index}`,
  score,
})

/** Enters each player once. */
export async function fill(players: number, enter: (scores: Score[]) => Promise<unknown>): Promise<void> {
  const random = new Random('fill')
  for (let first = 0; first < players; first += 1000) {
    await enter(Array.from({ length: 1000 }, (_, index) => scoreOf(first + index, random.int(1e9))))
  }
}

/** Adds a time and a ship. */
export const withExtras = (score: Score): PlayerScore => ({
  ...score,
  tieBreak: 60_000 + (score.score % 9973),
  details: { ship: 'wasp', country: 'PT' },
})

export const fillBoard = (
  board: Leaderboard,
  players: number,
  entryOf = (score: Score): PlayerScore => score,
): Promise<void> =>
  fill(players, (scores) => Promise.all(scores.map((score) => board.submit(entryOf(score)))))

/** Gives a function that makes each round's scores. About half beat their player's best, and no player has two in a round. */
export function roundsOf(players: number, count: number, seed: string): () => Score[] {
  const random = new Random(seed)
  return () => {
    const chosen = new Set<number>()
    while (chosen.size < count) chosen.add(random.int(players))
    return Array.from(chosen, (index) => scoreOf(index, random.int(1e9)))
  }
}

/** A contender in which each caller makes its next call once its last has been answered. */
export function callers<Result>(
  count: number,
  nextRound: () => Score[],
  call: (score: Score) => Promise<Result>,
): Contender<Result[]> {
  return async () => {
    const scores = nextRound()
    const results: Result[] = []
    let next = 0
    async function caller(): Promise<void> {
      for (let own = next++; own < scores.length; own = next++) results[own] = await call(scores[own])
    }
    return () => Promise.all(Array.from({ length: count }, caller)).then(() => results)
  }
}

export const perSecond = (calls: number, ms: number): string =>
  `${Math.round((calls * 1000) / ms).toLocaleString('en')} a second`
