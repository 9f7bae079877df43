import { checkInteger } from '@retro/core'
import { MAX_TIMEOUT } from '../common/check.js'

export const checkTimeout = (timeout: number): number => checkInteger('timeout', timeout, 1, MAX_TIMEOUT)
