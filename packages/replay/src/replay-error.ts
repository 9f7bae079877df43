/**
 * Why a replay was refused: it is not a whole replay of this game, it has another `rules` name, it has more than
 * `maxSteps`, its game does not end, or it ends otherwise than it claims.
 */
export type ReplayErrorCode = 'damaged' | 'other-rules' | 'too-long' | 'unfinished' | 'differs'

/** A refused replay. Its message is one line, fit for a player. */
export class ReplayError extends Error {
  /** For telling it from other errors where `instanceof` cannot, as in another thread. */
  override readonly name = 'ReplayError'
  /** Why it was refused. */
  readonly code: ReplayErrorCode

  constructor(code: ReplayErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options)
    this.code = code
  }
}

/** Does work on a stranger's replay. Whatever that throws is the replay's fault. */
export function orDamaged<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message.replace(/\.$/, '') : 'the game refused it'
    throw new ReplayError('damaged', `The replay is damaged: ${reason}.`, { cause })
  }
}
