// What the title and game over say of the daily heist and the online board.
import { dayOf, dayOfSeed, type Recording } from '@retro/rules'
import type { Report } from '../../platform/online/online.js'
import type { Line } from '../../view/sheet/sheet.js'
import type { Services } from '../shell/screen.js'

const MINUTE_MS = 60_000

/** `seed` is the run's. */
export function reportLine(report: Report, seed = ''): Line {
  switch (report.status) {
    case 'withheld':
      return { text: 'NOT SENT ONLINE', tone: 'dim' }
    case 'sending':
      return { text: 'THE BOARD IS CHECKING IT…', tone: 'dim' }
    case 'queued':
      return { text: 'SERVER AWAY: THE SCORE WAITS', tone: 'gold' }
    case 'unsaved':
      return { text: 'SERVER AWAY: KEEP THIS PAGE OPEN', tone: 'red' }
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
export function runStatus({ online, daily }: Services, recording: Recording | undefined): Line[] {
  const report = recording && online?.reportOf(recording)
  if (report && report.status !== 'withheld') return [reportLine(report, recording.seed)]
  const { best } = daily
  if (best && best.seed === recording?.seed)
    return [{ text: `YOUR BEST TODAY: ${best.scores[0]}`, tone: 'blue' }]
  return report ? [reportLine(report)] : []
}

/** For the title: today's best, the player's rank and the time to the next. */
export function dailyStatus({ online, daily }: Services): string {
  const today = online?.today?.day === daily.day ? online.today : undefined
  const best = Math.max(today?.best?.score ?? 0, daily.best?.scores[0] ?? 0)
  const minutes = Math.ceil(daily.msToNext / MINUTE_MS)
  const left = minutes < 60 ? `${minutes}M` : `${Math.round(minutes / 60)}H`
  if (best === 0) return `DAILY HEIST ENDS IN ${left}`
  return [`DAILY BEST ${best}`, ...(today?.own ? [`YOU #${today.own.rank}`] : []), `NEXT ${left}`].join(' · ')
}

/** For the title: a run that waits or was refused, from this visit or an earlier one. */
export function troubleLines({ online }: Services): Line[] {
  if (online?.isWaiting)
    return [reportLine({ status: online.latest?.status === 'sending' ? 'sending' : 'queued' })]
  return online?.latest?.status === 'refused' ? [reportLine(online.latest)] : []
}

/** For a screen reader. */
export function spoken(lines: Line[]): string {
  return lines.map(({ text }) => `${text.replace(/\.$/, '')}. `).join('')
}
