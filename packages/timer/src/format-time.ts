import { checkChoice, checkInteger, checkObject, toMicros } from '@retro/core'
import { checkTime, MAX_MS } from './limits.js'

/** Options of {@link formatTime}. */
export interface FormatTimeOptions {
  /** Digits after the seconds, from 0 to 6. Default: 0. */
  decimals?: number
  /** `'up'` suits a countdown, which then shows 0:00 only at the end; `'down'` a stopwatch. Default: `'up'`. */
  round?: 'up' | 'down'
}

const pad = (value: number, digits = 2): string => String(value).padStart(digits, '0')

/** Writes `ms` as `m:ss`, or from an hour up as `h:mm:ss`. A negative time is its size after a minus sign. */
export function formatTime(ms: number, options: FormatTimeOptions = {}): string {
  const { decimals = 0, round = 'up' } = checkObject('options', options)
  checkTime('ms', ms, -MAX_MS)
  checkInteger('decimals', decimals, 0, 6)
  checkChoice('round', round, ['up', 'down'])

  const perSecond = 10 ** decimals
  const units = (round === 'up' ? Math.ceil : Math.floor)(toMicros(Math.abs(ms)) / (1e6 / perSecond))
  const seconds = Math.floor(units / perSecond)
  const minutes = Math.floor(seconds / 60)
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes % 60)}`
  const fraction = decimals > 0 ? `.${pad(units % perSecond, decimals)}` : ''
  const sign = ms < 0 && units > 0 ? '-' : ''
  return `${sign}${head}:${pad(seconds % 60)}${fraction}`
}
