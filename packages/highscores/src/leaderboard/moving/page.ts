// A stored format, since backups hold it. It is described in docs/stored-formats.md.
import {
  checkArray,
  checkBoolean,
  checkFinite,
  checkInteger,
  checkObject,
  checkString,
  checkVersion,
  fail,
} from '@retro/core'
import { checkId } from '../ids.js'
import type { BoardPart } from '../stores/mover.js'
import { LAST_SEQUENCE } from '../stores/position.js'

const VERSION = 1

export interface Page extends BoardPart {
  board: string
  /** From 0. */
  number: number
  isLast: boolean
}

/** What a store may assume of its text: no tab, line break or the like, and no half surrogate. */
const LINE = /^[ -\ud7ff\ue000-\u{10ffff}]*$/u
const PERIOD = /^(all|(day|week|month|season):-?\d+)$/
const TIE = /^([\da-f]{16})?$/
const DIGEST = /^[\da-f]{40}$/
/** A player's mark, or the key of a removed id. */
const MARK = /^(\d+\t\d+\t[^\t\n]*|[-+.\de]*)$/

export const writePage = (page: Page): string => JSON.stringify({ version: VERSION, ...page })

function checkText(name: string, text: string, pattern = LINE): void {
  if (!pattern.test(checkString(name, text))) fail(name, 'as readBoard wrote it', text, true)
}

function checkJsonText(name: string, json: string | undefined): void {
  if (json === undefined) return
  checkText(name, json)
  JSON.parse(json)
}

function checkPart({ state, sequence, rows, receipts, marks }: BoardPart): void {
  for (const text of [checkObject('page.state', state).rules, state.season]) checkText("a page's rules", text)
  if (state.history !== undefined) checkInteger("a page's history", state.history)
  for (const day of checkArray("a page's days", state.days)) checkInteger("a page's day", day)
  checkInteger('page.sequence', sequence, 0, LAST_SEQUENCE)
  for (const row of checkArray('page.rows', rows)) {
    checkText("a row's period", row.period, PERIOD)
    checkText("a row's tie", row.tie, TIE)
    for (const text of [row.player, row.name]) checkText("a row's player and name", text)
    for (const number of [row.key, row.date]) checkFinite("a row's key and date", number)
    checkInteger("a row's sequence", row.sequence, 1, sequence)
    for (const json of [row.details, row.data]) checkJsonText("a row's details and data", json)
  }
  for (const { player, id, span, key = 0, outcome } of checkArray('page.receipts', receipts)) {
    for (const text of [player, id]) checkText("a receipt's player and id", text)
    checkInteger("a receipt's span", span)
    checkFinite("a receipt's key", key)
    for (const period of Object.keys(outcome)) checkText("a receipt's period", period, PERIOD)
  }
  for (const { digest, span, text } of checkArray('page.marks', marks)) {
    checkText("a mark's digest", digest, DIGEST)
    checkInteger("a mark's span", span)
    checkText("a mark's text", text, MARK)
  }
}

/** Refuses whatever would leave a store holding what it cannot read. */
export function readPage(text: string): Page {
  try {
    const page = JSON.parse(checkString('page', text))
    checkVersion('page', page, VERSION)
    checkId('page.board', page.board)
    checkInteger('page.number', page.number)
    checkBoolean('page.isLast', page.isLast)
    checkPart(page)
    const { rules, season, history, days } = page.state
    return { ...page, state: { rules, season, history, days } }
  } catch (error) {
    throw error instanceof SyntaxError ? new RangeError(`the page is damaged: ${error.message}`) : error
  }
}
