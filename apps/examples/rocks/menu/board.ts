import { periodAt, streak } from '@retro/highscores'
import { connect, type RankedEntry, type Standings } from '@retro/highscores/client'
import { indexedDb } from '@retro/highscores/indexeddb'
import { animate, easeOutCubic, formatTime } from '@retro/timer'
import { STEP_MS } from '../rules/game.js'
import { isShip } from '../rules/ships.js'
import { load, save } from '../saved.js'
import { element, pageTweens, reveal, setText } from './element.js'
import { shipIcon } from './ship-icon.js'

const ROWS = 8
const form = element<HTMLFormElement>('send')
const nameField = element<HTMLInputElement>('name')
nameField.value = load('name') ?? ''

export const online = await connect({
  url: 'api',
  board: 'daily',
  storage: indexedDb('rocks'),
  // These two are for a score that had to wait.
  onRanked: ({ standings }) => ranked(standings),
  onRefused: ({ reason }) => refused(reason),
})

form.onsubmit = async (event) => {
  event.preventDefault()
  const data = load('unsent')
  if (!data?.result) return
  const name = nameField.value.trim()
  save('name', name)
  save('unsent', undefined)
  form.hidden = true
  setText('sent', 'Sending...')
  try {
    const sent = await online.submit({ name, score: data.result.score, data })
    if (sent.status === 'ranked') ranked(sent.standings)
    else if (sent.status === 'refused') refused(sent.reason)
    else setText('sent', 'It will be sent when the board is back.')
  } catch (error) {
    refused((error as Error).message)
  }
}

function ranked({ day }: Standings): void {
  setText('sent', `You are number ${day?.rank} of ${day?.total}.`)
  showBoard()
}

/** Offers the run again, since another name may do. */
function refused(reason: string): void {
  save('unsent', load('best'))
  setText('sent', reason)
  showBoard()
}

export async function showBoard(): Promise<void> {
  const unsent = load('unsent')
  form.hidden = !unsent
  setText('unsent', `${unsent?.result?.score}`)
  const top = await online.top({ limit: ROWS }).catch(() => undefined)
  setText(
    'notice',
    !top ? 'The board is out of reach. You can still play.' : top.total ? '' : 'No scores yet. Be the first.',
  )
  element('rows').replaceChildren()
  top?.entries.forEach(addRow)
}

function addRow({ rank, player, name, score, tieBreak = 0, details }: RankedEntry, index: number): void {
  const row = element<HTMLTableSectionElement>('rows').insertRow()
  const time = formatTime(tieBreak * STEP_MS, { round: 'down' })
  for (const text of [rank, '', name, score, time]) row.insertCell().textContent = `${text}`
  const { ship } = details as { ship: unknown }
  if (isShip(ship)) row.cells[1].innerHTML = shipIcon(ship)
  row.classList.toggle('mine', player === online.player)
  pageTweens.add(animate(reveal(row), { shown: 1 }, { duration: 300, delay: index * 60, ease: easeOutCubic }))
}

export function drawCalendar(): void {
  const today = periodAt('day')
  setText('streak', `STREAK ${streak(load('days') ?? [], today.number).current}`)
  setText('resets', `RESETS IN ${formatTime(today.endsAt - Date.now())}`)
}
