import { expect, test } from 'vitest'
import { DEFAULT_KEYS } from '../../src/input/key-map.js'
import { stripHints } from '../../src/render/hints.js'

test.each([
  ['keyboard', 1, ['MOVE: ARROWS OR WASD', 'FIRE: SPACE', 'PAUSE: P']],
  ['keyboard', 2, ['P1: WASD, FIRE F', 'P2: ARROWS', 'P2 FIRE: FULL STOP', 'PAUSE: P OR ESC']],
  ['pad', 1, ['STICK MOVES', 'BUTTONS FIRE', 'PAUSE: START']],
])('the hints for a %s and %i players fit between the scores', (device, players, hints) => {
  expect(stripHints({ device, keys: DEFAULT_KEYS }, players)).toEqual(hints)
})
