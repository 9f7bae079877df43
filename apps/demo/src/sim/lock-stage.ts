import type { Input } from './input.js'
import { Lock } from './lock.js'
import type { Run } from './run.js'
import { award, lockPointsPerSecond } from './scoring.js'
import { BUILT_IN_WORDS } from './words/built-in-words.js'
import { makePuzzle } from './words/make-puzzle.js'

const VERDICT_MS = 2000

export function beginLock(run: Run): void {
  const { sector, roomsCleared } = run.state
  const puzzle = makePuzzle(BUILT_IN_WORDS, sector - 1, run.random.fork(`lock ${sector}`))
  const present = run.lives.map((lives) => lives.remaining > 0)
  run.enter('lock')
  run.lock = Lock.open(puzzle, present, lockPointsPerSecond(roomsCleared), run.emit)
}

export function stepLock(run: Run, lock: Lock, inputs: readonly Input[]): void {
  if (lock.state.verdict) return
  lock.step(inputs, run.state.held)
  settle(run, lock)
}

function settle(run: Run, { state: { verdict } }: Lock): void {
  if (!verdict) return
  if (verdict.type === 'cracked') award(run, verdict.player, verdict.points)
  run.state.wardenEarly = verdict.type !== 'cracked'
  run.cues.after(VERDICT_MS, 'end-lock')
}
