// Format 1 has a track for each player. Each stretch of the same input is a small letter, its code, and then how
// many ticks it lasts, in base 36 with capitals. "e1Of" is 60 ticks of input 4 and one of input 5.
import { defineRules, type Replay, ReplayError, replayOf } from '@retro/replay'
import { type Codes, resultOf, SHAPE } from './adapter.js'
import { modeNameOf, NAME_PREFIX } from './rule-sets.js'
import { expectField, isCount, readSetup } from './setup.js'

export const FORMAT_1 = 'deadbolt-replay'

const FIRST_LETTER = 'a'.charCodeAt(0)
const STRETCH = /([a-x])([1-9A-Z][0-9A-Z]*)?/gy

/** Rules that have no game, for what needs only a name and the input. */
export const shapeNamed = (name: string) => defineRules({ name, ...SHAPE, start: () => ({ step() {} }) })

export function checkLength(ticks: number): void {
  if (ticks > SHAPE.maxSteps) throw new ReplayError('too-long', 'The replay is longer than six hours.')
}

/** The input code of each tick. */
function readTrack(text: unknown): number[] {
  expectField('inputs', typeof text === 'string')
  const codes: number[] = []
  let read = 0
  for (const [whole, letter, ticks = '1'] of text.matchAll(STRETCH)) {
    const end = codes.length + Number.parseInt(ticks, 36)
    checkLength(end)
    while (codes.length < end) codes.push(letter.charCodeAt(0) - FIRST_LETTER)
    read += whole.length
  }
  expectField('inputs', read === text.length)
  return codes
}

function* codesOf([first, second]: number[][]): Generator<Partial<Codes>> {
  for (let tick = 0; tick < first.length; tick++) yield { first: first[tick], second: second?.[tick] }
}

/** It does not say whether its game has ended, so its scores become the result that it claims. */
export function fromFormat1(value: object): Replay {
  const { version, rules, seed, options, scores, wave, inputs } = Object(value)
  expectField('version', isCount(version))
  if (version !== 1)
    throw new ReplayError('damaged', `The replay is in format ${version}, which this game does not know.`)
  expectField('rules', isCount(rules))
  const name = NAME_PREFIX + rules
  // Only Heist has a player, and can be continued.
  const { player, continued } = modeNameOf(name) === 'heist' ? Object(options) : Object()
  const { players } = readSetup({ seed, player, options: { players: options?.players, continued } })
  expectField('scores', Array.isArray(scores) && scores.length === players)
  expectField('inputs', Array.isArray(inputs) && inputs.length === players)
  const tracks = inputs.map(readTrack)
  expectField('inputs', tracks[0].length === tracks[players - 1].length)

  const run = { seed, player, options: { players, continued }, result: resultOf({ scores, wave }) }
  return replayOf(shapeNamed(name), run, codesOf(tracks))
}
