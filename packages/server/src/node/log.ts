import { type DestinationStream, pino, stdSerializers } from 'pino'
import type { Log } from '../log.js'

/** Writes lines of JSON, to standard output by default. */
export function createLog(destination?: DestinationStream): Log {
  // An error's other fields can hold a secret: that of a bad URL has the URL, with its password.
  const err = (error: Error): object => {
    const { type, message, stack } = stdSerializers.err(error)
    return { type, message, stack }
  }
  return pino({ serializers: { err } }, destination)
}
