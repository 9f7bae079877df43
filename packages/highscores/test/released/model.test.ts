import { importReleased } from '@retro/core/testing/released'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { playSteps, RUNS, scripts } from '../model/play-steps.js'

test('the model test catches each kind of fault in version 0.1.0', async () => {
  const { HighScores } = await importReleased('highscores')
  vi.useFakeTimers()
  const caught = {}
  for (const script of fc.sample(scripts, RUNS)) {
    vi.clearAllTimers()
    const broken = await playSteps(HighScores, script)
    if (broken) caught[broken] = (caught[broken] ?? 0) + 1
  }
  console.log(caught)
  expect(Object.keys(caught)).toEqual(
    expect.arrayContaining(['a saved row is missing', 'a removed row is back', 'a saved name is lost']),
  )
}, 600_000)
