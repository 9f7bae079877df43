import { show } from '@retro/core'

/** The character before a number's fraction. */
export type DecimalMark = '.' | ','

const SHORT_INTEGER = /^\d{1,15}$/
/** For each mark, a number whose thousands may be set off by the other mark, a space or an apostrophe. */
const NUMBER = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}([, '’\xa0\u202f]\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}([. '’\xa0\u202f]\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
}

/** The text as JavaScript would write it, or undefined if it is no number with that mark. */
export function spell(text: string, mark: DecimalMark): string | undefined {
  if (!NUMBER[mark].test(text)) return undefined
  return text.replace(mark === '.' ? /[^\de.+-]/gi : /[^\de,+-]/gi, '').replace(',', '.')
}

/** Whether the value is a number, or text that spells one in any way. */
export function isNumeric(value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'number'
  return NUMBER['.'].test(value.trim()) || NUMBER[','].test(value.trim())
}

/** Whether the value is text that can only be a name or a note. */
export function isWord(value: unknown): boolean {
  return typeof value === 'string' && value.trim() !== '' && !isNumeric(value)
}

/** Whether these are the digits of a whole number that would change on becoming a JavaScript number. */
export function losesDigits(text: string): boolean {
  // Longer ones become Infinity, which is refused anyway.
  const digits = /^[+-]?0*([1-9]\d{15,307})(\.0*)?$/.exec(text)?.[1]
  if (digits === undefined) return false
  const number = Number(digits)
  return digits !== `${number}` && digits !== `${BigInt(number)}`
}

/** Turns text into a number only if that would be written the same again, as 6 is and 007 is not. */
export function numberIfExact(value: unknown): unknown {
  const number = typeof value === 'string' && Number(value)
  return Number.isFinite(number) && `${number}` === value ? number : value
}

/** Reads a number, or text that spells just one. With no `mark`, "3.500" spells two. */
export function readScore(value: unknown, mark?: DecimalMark): number {
  if (Number.isFinite(value)) return value as number
  const text = typeof value === 'string' ? value.trim() : ''
  if (SHORT_INTEGER.test(text)) return Number(text)
  if ((value ?? '') === '') throw new RangeError('the score is missing')

  const [one, other] = [spell(text, mark ?? '.'), spell(text, mark ?? ',')]
  const spelled = one ?? other ?? 'NaN'
  const refuse = (why: string): never => {
    throw new RangeError(`the score is ${show(value)}, ${why}`)
  }
  if (!Number.isFinite(Number(spelled))) refuse('not a plain number like 3500')
  if (other && other !== spelled)
    refuse(`which is ambiguous, so write ${text.replace(/[.,]/, '')} or ${text}0`)
  if (losesDigits(spelled)) refuse('which has too many digits to be kept exactly')
  return Number(spelled)
}
