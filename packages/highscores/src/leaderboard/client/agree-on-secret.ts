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

const lastRound = (votes: Iterable<Vote>): number => Math.max(0, ...[...votes].map(({ round }) => round))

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
    const last = lastRound(votes)
    const since = (first: number): string[] =>
      votes.filter(({ round }) => round >= first).map((vote) => vote.secret)
    const [secret = offer] = since(last).sort()
    if (last > 1 && since(last - 1).every((other) => other === secret)) return secret
    await records.put(records.newKey(), { round: last + 1, secret })
    if (mayLag && last === 0) await new Promise((resolve) => setTimeout(resolve, LAG))
  }
  throw new Error('the secret cannot be read')
}

/** Like `agreeOnSecret`, but the secret of an earlier url, if there is one, outvotes any other. */
export async function inheritSecret(from: Records<Vote>, to: Records<Vote>, offer: string): Promise<string> {
  const { found, isWhole } = await from.list(isVote)
  if (isWhole && found.size === 0) return agreeOnSecret(to, offer)
  const secret = await agreeOnSecret(from, offer)
  if ((await agreeOnSecret(to, secret)) !== secret) {
    const last = lastRound((await to.list(isVote)).found.values())
    for (const round of [last + 1, last + 2]) await to.put(to.newKey(), { round, secret })
  }
  return secret
}
