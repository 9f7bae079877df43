import type { Records } from './records.js'

export interface Vote {
  /** From 1. */
  round: number
  secret: string
}

/** Far more than tabs need. It ends the voting on a store that takes writes and keeps none. */
const MAX_VOTES = 20

/** Ample for a write to reach the other tabs, which takes a few ms. */
const LAG = 500

const isVote = ({ round, secret }: Vote): boolean => Number.isInteger(round) && typeof secret === 'string'

/**
 * Gives the secret in the store, or puts `offer` there. Rejects if the store fails.
 *
 * A store has no lock, so tabs that start together vote. Each round's vote is for the least secret of the round
 * before. Once the last two rounds are of one mind, a vote that is still on its way can only be for an earlier
 * round or for the same secret, so that secret is final.
 */
export async function agreeOnSecret(records: Records<Vote>, offer: string): Promise<string> {
  for (let cast = 0; cast < MAX_VOTES; cast++) {
    const { found, isWhole, mayLag } = await records.list(isVote)
    // Voting now could replace a secret that is only out of reach.
    if (!isWhole && found.size === 0) break
    const votes = [...found.values()]
    const last = Math.max(0, ...votes.map(({ round }) => round))
    const since = (first: number): string[] =>
      votes.filter(({ round }) => round >= first).map((vote) => vote.secret)
    const [secret = offer] = since(last).sort()
    if (last > 1 && since(last - 1).every((other) => other === secret)) return secret
    await records.put(records.newKey(), { round: last + 1, secret })
    if (mayLag && last === 0) await new Promise((resolve) => setTimeout(resolve, LAG))
  }
  throw new Error('the secret cannot be read')
}
