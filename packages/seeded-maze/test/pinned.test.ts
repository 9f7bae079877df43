import { expect, it } from 'vitest'
import pinned from './fixtures/pinned.json' with { type: 'json' }
import shaped from './fixtures/pinned-shapes.json' with { type: 'json' }
import { seededOutputs, shapedOutputs } from './seeded-outputs.js'

// Saved games, replays and shared seeds depend on these. Changing a fixture is a major release.
it('gives each seed the output it has always had', () => {
  expect(seededOutputs()).toEqual(pinned)
  expect(shapedOutputs()).toEqual(shaped)
})
