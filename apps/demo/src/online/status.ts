// What the title and game over say of the daily heist and the online board.
import { dayOf, dayOfSeed, type Recording } from '@retro/rules'
import type { Line } from '../shell/sheet.js'
import type { Daily } from './daily.js'
import type { Errand, Membership } from './membership.js'
import type { Online, Report } from './online.js'

/** What there is to report on. `online` is there only where the game is served with its board. */
export interface Rankings {
  daily: Daily
  online?: Online
}

const MINUTE_MS = 60_000

const ERRANDS: Record<Errand['kind'], { doing: string; waiting: string }> = {
  join: { doing: 'JOINING THE BOARD…', waiting: 'JOINING WAITS' },
  rename: { doing: 'CHANGING YOUR NAME…', waiting: 'THE NEW NAME WAITS' },
  remove: { doing: 'REMOVING YOUR SCORES…', waiting: 'THE REMOVAL WAITS' },
}

/** `reason` is the server's. */
function delayed(what: string, reason: string | undefined): string {
  return reason ? `${what}: ${reason}` : `SERVER AWAY: ${what}`
}

/** `seed` is the run's. */
export function reportLine({ delayReason }: Online, report: Report, seed = ''): Line {
  switch (report.status) {
    case 'withheld':
      return { text: 'NOT SENT ONLINE', tone: 'dim' }
    case 'stopped':
      return { text: 'SENDING STOPPED: IT MAY HAVE ARRIVED', tone: 'dim' }
    case 'sending':
      return { text: 'THE BOARD IS CHECKING IT…', tone: 'dim' }
    case 'queued':
      return { text: delayed('THE SCORE WAITS', delayReason), tone: 'gold' }
    case 'unsaved':
      return { text: delayed('KEEP THIS PAGE OPEN', delayReason), tone: 'red' }
    case 'refused':
      return { text: `NOT RANKED: ${report.reason}`, tone: 'red' }
    case 'ranked': {
      const { day, week } = report.standings
      const { rank, total, improved } = day ?? week ?? {}
      const place = `${improved ? 'ONLINE' : 'STILL'} #${rank} OF ${total}`
      const ownDay = dayOfSeed(seed)
      if (!ownDay) return { text: `${place} THIS WEEK`, tone: 'blue' }
      if (!day) return { text: `THAT DAILY HAS CLOSED. ${place} THIS WEEK`, tone: 'blue' }
      return { text: `${place} ${ownDay < dayOf(Date.now()) ? 'YESTERDAY' : 'TODAY'}`, tone: 'blue' }
    }
  }
}

/** For game over: where the run stands online, or else among this browser's runs of the day. */
export function runStatus({ online, daily }: Rankings, recording: Recording | undefined): Line[] {
  const report = online?.reportOf(recording)
  const lines = online && report ? [reportLine(online, report, recording?.seed)] : []
  const { best } = daily
  const isOnline = report && report.status !== 'withheld'
  if (isOnline || !best || best.seed !== recording?.seed) return lines
  return [{ text: `YOUR BEST TODAY: ${best.scores[0]}`, tone: 'blue' }]
}

/** For the title: today's best, the player's rank and the time to the next. */
export function dailyStatus({ online, daily }: Rankings): string {
  const today = online?.ranks.today?.day === daily.day ? online.ranks.today : undefined
  const best = Math.max(today?.best?.score ?? 0, daily.best?.scores[0] ?? 0)
  const minutes = Math.ceil(daily.msToNext / MINUTE_MS)
  const left = minutes < 60 ? `${minutes}M` : `${Math.round(minutes / 60)}H`
  if (best === 0) return `DAILY HEIST ENDS IN ${left}`
  return [`DAILY BEST ${best}`, ...(today?.own ? [`YOU #${today.own.rank}`] : []), `NEXT ${left}`].join(' · ')
}

/** Nothing, without a streak. */
export function streakText({ streak }: Daily): string | undefined {
  return streak > 0 ? `${streak}-day streak` : undefined
}

function runTrouble(online: Online): Line[] {
  const report = online.reportOf(online.latest)
  if (online.isWaiting)
    return [reportLine(online, { status: report?.status === 'sending' ? 'sending' : 'queued' })]
  return report?.status === 'refused' ? [reportLine(online, report)] : []
}

function errandTrouble({ errand, delay, refusal }: Membership): Line[] {
  if (!errand) return refusal ? [{ text: `REFUSED: ${refusal}`, tone: 'red' }] : []
  const { doing, waiting } = ERRANDS[errand.kind]
  return [delay ? { text: delayed(waiting, delay.reason), tone: 'gold' } : { text: doing, tone: 'dim' }]
}

/** What waits or was refused, from this visit or an earlier one. */
export function troubleLines(online: Online | undefined): Line[] {
  return online ? [...runTrouble(online), ...errandTrouble(online.membership)] : []
}

/** For a screen reader. */
export function spoken(lines: Line[]): string {
  return lines.map(({ text }) => `${text.replace(/\.$/, '')}. `).join('')
}
