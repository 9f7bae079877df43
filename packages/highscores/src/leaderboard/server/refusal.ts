import { checkInteger, checkNonEmpty, checkObject } from '@retro/core'

/** What a `Refusal` takes after its reason. */
export interface RefusalOptions {
  /**
   * From 400 to 599. After 401, 408, 429 or 5xx the client keeps the score and sends it again. 501 is for a score that
   * only a later server can judge, and later scores do not wait for it. Default: 422.
   */
  status?: number
  /** Whole seconds to wait before trying again, sent as `Retry-After`. Default: none. */
  retryAfter?: number
}

/** Throw it from `accept`, `acceptName` or `identify` to turn a request down. The player sees the reason. */
export class Refusal extends Error {
  /** Always `'Refusal'`. */
  override readonly name = 'Refusal'
  /** The reply's HTTP status. */
  readonly status: number
  /** In seconds. */
  readonly retryAfter: number | undefined

  /** `reason` is sent as it is, so keep secrets out of it. */
  constructor(reason: string, options: RefusalOptions = {}) {
    super(checkNonEmpty('reason', reason))
    const { status = 422, retryAfter } = checkObject('options', options)
    this.status = checkInteger('status', status, 400, 599)
    this.retryAfter = retryAfter === undefined ? undefined : checkInteger('retryAfter', retryAfter)
  }
}

/** By name, since it may come from another package's copy of the class. */
export const isRefusal = (error: unknown): error is Refusal =>
  error instanceof Error && error.name === 'Refusal' && 'status' in error
