import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { HighScores } from '../src/index.js'
import { playSteps, RUNS, scripts } from './model/play-steps.js'

afterEach(() => vi.useRealTimers())

test('three tables on an unreliable store lose no saved row or name, and no removal comes back', async () => {
  vi.useFakeTimers()
  const property = fc.asyncProperty(scripts, async (script) => {
    vi.clearAllTimers()
    expect(await playSteps(HighScores, script)).toBeUndefined()
  })
  await fc.assert(property, RUNS)
}, 600_000)
