import type { HighScores } from '@retro/highscores'
import { type ReactElement, useState, useSyncExternalStore } from 'react'
import { PENALTY_SECONDS, ROUND_SECONDS, Round } from './round.js'
import { StartButton } from './start-button.js'

export function Quiz({ table }: { table: HighScores }): ReactElement {
  // Scores from other tabs arrive this way too.
  const entries = useSyncExternalStore(table.subscribe, () => table.entries)
  const [seed, setSeed] = useState<string | null>(null)
  const [hasPlayed, setHasPlayed] = useState(false)
  const [score, setScore] = useState(0)
  const [mine, setMine] = useState<{ id: string; rank: number | null }>()
  const [note, setNote] = useState(`${ROUND_SECONDS} seconds. A wrong answer costs ${PENALTY_SECONDS}.`)

  function start(): void {
    setScore(0)
    setMine(undefined)
    setSeed(String(Math.random()))
  }

  async function finish(): Promise<void> {
    setSeed(null)
    setHasPlayed(true)
    setNote(`Time up! You got ${score}.`)
    if (score === 0) return
    // Submit first and ask for the name afterwards, so that closing the tab costs no score.
    const { id, rank, saved } = await table.submit({ name: '---', score })
    setMine({ id, rank })
    if (rank !== null && !saved) setNote(`You got ${score}, but it could not be saved.`)
  }

  async function rename(id: string, form: FormData): Promise<void> {
    try {
      const { saved } = await table.rename(id, String(form.get('name')))
      setMine({ id, rank: null })
      setNote(saved ? `You got ${score}.` : 'Your name could not be saved.')
    } catch {
      setNote('Your score is kept. Type some letters to put your name on it.')
    }
  }

  const rank = table.rankOf(score)
  return (
    <>
      {seed ? (
        <Round seed={seed} onRight={() => setScore(score + 1)} onTimeUp={finish} />
      ) : (
        <section>
          <div role="status">{note}</div>
          {mine?.rank && (
            <form action={(form) => rename(mine.id, form)}>
              <input name="name" aria-label="Your name" placeholder="Your name" maxLength={12} required />
              <button type="submit">Save</button>
            </form>
          )}
          <StartButton afterRound={hasPlayed} onClick={start} />
        </section>
      )}
      <section>
        <table>
          <caption>High scores</caption>
          <tbody>
            {entries.map((entry, index) => (
              <tr key={entry.id} aria-current={entry.id === mine?.id}>
                <td>{index + 1}</td>
                <th scope="row">{entry.name}</th>
                <td>{entry.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
        {seed && score > 0 && <p>{`You have ${score}${rank ? `, good for place ${rank}` : ''}.`}</p>}
      </section>
    </>
  )
}
