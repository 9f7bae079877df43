import { expect, it } from 'vitest'
import pinned from './fixtures/pinned.json' with { type: 'json' }
import paths from './fixtures/pinned-paths.json' with { type: 'json' }
import shaped from './fixtures/pinned-shapes.json' with { type: 'json' }
import { pathOutputs, seededOutputs, shapedOutputs } from './seeded-outputs.js'

// Saved games and shared seeds depend on these. Changing a fixture is a major release.
it('gives each seed the output it has always had', () => {
  expect(seededOutputs()).toEqual(pinned)
  expect(shapedOutputs()).toEqual(shaped)
})

it('takes the same one of equal paths', () => {
  expect(pathOutputs()).toEqual(paths)
})
