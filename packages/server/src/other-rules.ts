import { show } from '@retro/core'
import { Refusal } from '@retro/highscores/server'
import { SERVER_BEHIND } from '../../highscores/src/leaderboard/protocol.js'

/** Only names such as "rocks 1" and "rocks 2" tell which came first. */
function isEarlier(name: string, than: string): boolean {
  const [one, other] = [name, than].map((text) => /^(\D*)(\d+)$/.exec(text))
  return one !== null && one[1] === other?.[1] && Number(one[2]) < Number(other[2])
}

/** Turns down a run of that age, in ms, under rules that are not the board's: for now, if the server may yet get them. */
export function refuseOtherRules(theirs: string, ours: string, age: number): never {
  const reason = `The run was made under the rules ${show(theirs)}, and the board has ${show(ours)}.`
  if (isEarlier(theirs, ours)) throw new Refusal(`${reason} Update the game.`)
  const { status, retryAfter, maxAge } = SERVER_BEHIND
  if (age > maxAge) throw new Refusal(reason)
  throw new Refusal(`${reason} It waits for the server to be updated.`, { status, retryAfter })
}
