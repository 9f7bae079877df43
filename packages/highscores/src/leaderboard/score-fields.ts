import { checkFinite, checkJson } from '@retro/core'
import { checkName } from '../common/check.js'
import { checkData } from '../common/data.js'
import type { ScoreFields } from './types.js'

const DETAILS = { maxBytes: 512, isLoose: true }

/** Checks a score's own fields, and gives those alone. `where` begins each message. */
export function checkFields<Data, Details>(
  { name, score, tieBreak, details, data }: ScoreFields<Data, Details>,
  where = '',
): ScoreFields<Data, Details> & { data: Data | undefined } {
  if (tieBreak !== undefined) checkFinite(`${where}tieBreak`, tieBreak)
  if (details !== undefined) checkJson(`${where}details`, details, DETAILS)
  checkData(`${where}data`, data)
  return {
    name: checkName(`${where}name`, name),
    score: checkFinite(`${where}score`, score),
    tieBreak,
    details,
    data,
  }
}
