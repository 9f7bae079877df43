import { expect, it } from 'vitest'
import pinned from './fixtures/pinned.json' with { type: 'json' }
import { seededOutputs } from './seeded-outputs.js'

// Saved games and shared seeds depend on these. Changing the fixture is a major release.
it('gives each seed the output it has always had', () => {
  expect(seededOutputs()).toEqual(pinned)
})
