import { mapRows } from './map-rows.js'
import { losesDigits, numberIfExact } from './numbers.js'

const LONG_INTEGER = /[^\d."]\d{16}/
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.e+-]*/gi

/** JSON.parse would round a whole number past 2^53, such as a Steam id. As text it keeps its digits. */
function quoteLongIntegers(json: string): string {
  if (!LONG_INTEGER.test(json)) return json
  return json.replace(STRING_OR_NUMBER, (token) => (losesDigits(token) ? `"${token}"` : token))
}

function parseOrUndefined(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

function parseLine(line: string): unknown {
  const value = parseOrUndefined(line)
  if (value === undefined) throw new RangeError('the line is damaged or cut off, and is not valid JSON')
  return value
}

/** Parses JSON, or JSON Lines as a list of the lines. Undefined if the text is not meant as either. */
export function parseJson(text: string): unknown {
  // A lone 12.345 was written by a program, but a lone 3.500 is left for the sheet reader to doubt.
  if (!/^[[{]/.test(text)) return numberIfExact(text) === text ? undefined : Number(text)
  const json = quoteLongIntegers(text)
  const value = parseOrUndefined(json)
  if (value !== undefined) return value

  const lines = json.split(/[\r\n]\s*/)
  if (lines.length > 1 && parseOrUndefined(lines[0]) !== undefined) return mapRows(lines, parseLine)
  // A sheet may start with a name like "[TAG] Ada".
  if (/^[[{]\w+[\]}]/.test(text)) return undefined
  throw new RangeError('the file is damaged or cut off, and is not valid JSON')
}
