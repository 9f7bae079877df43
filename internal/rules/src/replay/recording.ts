import { TICKS_PER_SECOND } from '../common/units.js'
import { UPGRADE_IDS } from '../heist/content/upgrades.js'
import { HEIST_RULES } from '../heist/heist-run.js'
import type { RunOptions } from '../run.js'
import { decodeTrack, trackLength } from './track.js'

export const FORMAT = 'deadbolt-replay'
export const FORMAT_VERSION = 1
const MAX_REPLAY_BYTES = 2 ** 20
export const MAX_SEED_LENGTH = 200
export const MAX_PLAYER_LENGTH = 64
const MAX_FLOOR = 999
const MAX_TICKS = 6 * 60 * 60 * TICKS_PER_SECOND
const BYTE_ORDER_MARK = /^\ufeff/

export interface Recording {
  format: typeof FORMAT
  version: typeof FORMAT_VERSION
  rules: number
  seed: string
  options: Pick<RunOptions, 'players' | 'player' | 'continued'>
  /** What the run claims to have reached. */
  scores: number[]
  wave: number
  /** One track for each player. */
  inputs: string[]
}

/** Its message is one line, for the player. */
export class ReplayError extends Error {}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0
}

function expectField(name: string, isRight: boolean): asserts isRight {
  if (!isRight) throw new ReplayError(`The replay is damaged: "${name}" is missing or wrong.`)
}

function checkInputs(inputs: unknown, players: number): void {
  expectField('inputs', Array.isArray(inputs) && inputs.length === players)
  const lengths = inputs.map((text: unknown) => {
    const track = typeof text === 'string' ? decodeTrack(text) : undefined
    expectField('inputs', track !== undefined)
    return trackLength(track)
  })
  if (lengths.some((ticks) => ticks > MAX_TICKS))
    throw new ReplayError('The replay is longer than six hours.')
  expectField(
    'inputs',
    lengths.every((ticks) => ticks === lengths[0]),
  )
}

/** One upgrade is taken after each floor. */
function isContinuation(value: unknown): boolean {
  const { floor, upgrades } = Object(value)
  const isFloor = isCount(floor) && floor >= 1 && floor <= MAX_FLOOR
  return (
    isFloor &&
    Array.isArray(upgrades) &&
    upgrades.length < floor &&
    upgrades.every((id) => UPGRADE_IDS.includes(id))
  )
}

function checkHeistOptions({ player, continued }: Partial<RunOptions>): void {
  expectField(
    'player',
    player === undefined || (typeof player === 'string' && player.length <= MAX_PLAYER_LENGTH),
  )
  expectField('continued', continued === undefined || isContinuation(continued))
}

/** Checks the shape of parsed JSON. Whether it plays out as claimed is for `verify`. */
export function toRecording(value: unknown): Recording {
  const { format, version, rules, seed, options, scores, wave, inputs }: Partial<Recording> = Object(value)
  if (format !== FORMAT) throw new ReplayError('This is not a Deadbolt replay.')
  expectField('version', isCount(version))
  if (version !== FORMAT_VERSION) {
    throw new ReplayError(`The replay is in format ${version}, and this game reads format ${FORMAT_VERSION}.`)
  }
  const players = options?.players
  expectField('rules', isCount(rules))
  expectField('seed', typeof seed === 'string' && seed.length <= MAX_SEED_LENGTH)
  expectField('options', players === 1 || players === 2)
  if (rules === HEIST_RULES) checkHeistOptions(Object(options))
  expectField('scores', Array.isArray(scores) && scores.length === players && scores.every(isCount))
  expectField('wave', isCount(wave))
  checkInputs(inputs, players)
  return value as Recording
}

/** Call it before reading a file, so that a huge one is never read. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) throw new ReplayError('The file is over 1 MB, too big to be a replay.')
}

export function parseRecording(text: string): Recording {
  let value: unknown
  try {
    value = JSON.parse(text.replace(BYTE_ORDER_MARK, ''))
  } catch {
    if (text.includes(FORMAT))
      throw new ReplayError('The replay is cut off or damaged: it is not whole JSON.')
    throw new ReplayError('This is not a Deadbolt replay: it is not JSON in UTF-8.')
  }
  return toRecording(value)
}
