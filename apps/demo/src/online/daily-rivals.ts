import type { Rival } from '../shell/rivalry.js'
import type { Rankings } from './status.js'

/** Whom a run of today's heist races: one who is at hand, and a better choice that the board may yet send. */
export function dailyRivals({ daily, online }: Rankings): {
  now?: Rival
  later?: Promise<Rival | undefined>
} {
  const { best, seed, day } = daily
  const toBeat = best?.scores[0] ?? 0
  const sender = online?.linkSender
  if (sender?.recording.seed === seed && sender.recording.scores[0] >= toBeat) return { now: sender }
  return {
    now: best && { name: 'YOUR BEST', recording: best },
    later: online?.ranks.justAbove(day, toBeat).catch(() => undefined),
  }
}
