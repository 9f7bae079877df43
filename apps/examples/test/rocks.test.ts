import { checkRules, Recorder, verify } from '@retro/replay'
import { expect, test } from 'vitest'
import { rules } from '../rocks/rules/rules.js'
import { SHIPS } from '../rocks/rules/ships.js'
import { flownRun } from './support/rocks-run.js'

const replay = flownRun({ seed: 'cat', player: 'ada', options: 'fan' })

test.each(Object.keys(SHIPS))('the rules can be replayed with the %s', (options) => {
  const replays = options === replay.options ? [replay] : []
  expect(() => checkRules(rules, { options, runs: 2, replays })).not.toThrow()
})

test('a run earns its result only for its own player and ship', () => {
  expect(verify(rules, replay)).toMatchObject({ details: { ship: 'fan' } })
  for (const change of [{ player: 'bo' }, { options: 'dart' }]) {
    expect(() => verify(rules, { ...replay, ...change })).toThrow(/claims|after/)
  }
  expect(() => verify(rules, { ...replay, options: 'constructor' })).toThrow(
    expect.objectContaining({ code: 'damaged' }),
  )
})

test('every player meets the same first wave', () => {
  const [ada, bo] = ['ada', 'bo'].map((player) => new Recorder(rules, { seed: 'cat', player }))
  for (const run of [ada, bo]) run.step({})
  expect(ada.game.state.rocks).toHaveLength(3)
  expect(ada.game.state.rocks).toEqual(bo.game.state.rocks)
})
