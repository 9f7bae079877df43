import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { InitialsPicker } from '@retro/highscores'
import { openTable } from './open-table.js'
import { race, raceTime } from './race.js'
import { colour, openKeyboard, show } from './terminal.js'

const USAGE = 'Options: --track NUMBER, --scores DIRECTORY or --scores redis://HOST:PORT, --volatile'

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: { track: { type: 'string' }, scores: { type: 'string' }, volatile: { type: 'boolean' } },
  })
  const { track = '1', volatile = false, scores = fileURLToPath(new URL('scores', import.meta.url)) } = values
  if (!/^[1-9]\d{0,5}$/.test(track)) throw new Error(`--track must be from 1 to 999999, got "${track}"`)
  // pnpm runs a script in its package's folder, but a relative path is meant from where it was typed.
  process.chdir(process.env.INIT_CWD ?? '.')

  let problem = ''
  // Times compare only on one maze, so each track has its own table.
  const table = await openTable(scores, `track-${track}`, {
    volatile,
    warn(text) {
      problem = text
    },
  })
  const nextKey = openKeyboard()
  const time = await race(Number(track), nextKey)

  // Submit first and ask for the name afterwards, so that quitting costs no time.
  let { id, rank, saved } = await table.submit({ name: '---', score: time })
  const showTable = (footer: string): void => {
    const rows = table.entries.map((entry, index) =>
      colour(entry.id === id ? 93 : 0, `${index + 1}. ${entry.name.padEnd(3)}  ${raceTime(entry.score)}`),
    )
    show(`TRACK ${track}   FINISHED IN ${raceTime(time)}`, '', ...rows, '', footer)
  }
  if (rank === null) return showTable('Too slow for the table.')

  const picker = new InitialsPicker()
  while (!picker.done) {
    showTable(
      `${saved ? '' : 'Not saved yet. '}Type your initials, then Enter: ${picker.value.padEnd(3, '_')}`,
    )
    const { name, sequence = '' } = await nextKey()
    if (name === 'return' || name === 'enter') picker.confirm()
    else if (name === 'backspace') picker.backspace()
    else picker.type(sequence)
  }
  saved = (await table.rename(id, picker.value)).saved
  showTable(saved ? 'Saved.' : `Not saved. ${problem.replace('{ volatile: true }', '--volatile')}`)
  if (!saved) process.exitCode = 1
}

await main().catch((error) => {
  console.error(`${error.message || error.code}\n${USAGE}`)
  process.exitCode = 1
})
// The keyboard and the Redis client would keep the program running.
process.exit()
