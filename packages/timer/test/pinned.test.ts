import { expect, it } from 'vitest'
import pinned from './fixtures/pinned.json' with { type: 'json' }
import { timelineOutputs } from './timeline-outputs.js'

// Replays depend on these. Changing the fixture is a major release.
it('gives each easing and a cutscene the values they have always had', () => {
  expect(timelineOutputs()).toEqual(pinned)
})
