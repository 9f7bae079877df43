import { ReplayError, verifyReplay } from '@retro/rules'
import workerpool from 'workerpool'

/** The score that a recording earns, or why it earns none. */
export type Verdict = { score: number } | { reason: string }

workerpool.worker({
  verify(text: string): Verdict {
    try {
      return { score: verifyReplay(text).scores[0] }
    } catch (error) {
      if (error instanceof ReplayError) return { reason: error.message }
      throw error
    }
  },
})
