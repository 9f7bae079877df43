import type { AcceptedScore, ScoreClaim } from '@retro/highscores/server'

/** What Node answered when each ES module was resolved or loaded. */
export type Modules = Map<string, unknown>

export interface ThreadData {
  boardsUrl: string
  hooksUrl: string
  /** Empty for the first thread, which reads them from the disk. */
  modules: Modules
}

/** It goes as JSON, which is quicker than a structured clone. */
export interface Job {
  claim: ScoreClaim
  url: string
  method: string
  headers: [string, string][]
}

export type Verdict =
  | { accepted: AcceptedScore }
  | { refusal: { message: string; status: number; retryAfter: number | undefined } }
  | { failure: unknown }
