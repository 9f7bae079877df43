import { type ReactElement, useEffect, useEffectEvent, useState } from 'react'
import { makeQuestion } from './make-question.js'
import { useCountdown } from './use-countdown.js'

export const ROUND_SECONDS = 30
export const PENALTY_SECONDS = 3

interface Props {
  seed: string
  onRight(): void
  onTimeUp(): void
}

export function Round({ seed, onRight, onTimeUp }: Props): ReactElement {
  const { clock, seconds } = useCountdown(ROUND_SECONDS * 1000)
  const [number, setNumber] = useState(0)
  const [verdict, setVerdict] = useState('Press 1 to 4, or click.')
  const { text, answer, choices } = makeQuestion(seed, number)

  function choose(choice: number): void {
    if (choice === answer) onRight()
    else clock.add(-PENALTY_SECONDS * 1000)
    setVerdict(choice === answer ? 'Right!' : `No: ${text} = ${answer}`)
    setNumber(number + 1)
  }

  const onKey = useEffectEvent(({ key, repeat }: KeyboardEvent) => {
    const choice = choices[Number(key) - 1]
    if (choice !== undefined && !repeat) choose(choice)
  })
  useEffect(() => {
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  }, [])

  const finish = useEffectEvent(onTimeUp)
  useEffect(() => {
    if (seconds === 0) finish()
  }, [seconds])

  return (
    <section>
      <div role="timer">{seconds} s</div>
      <progress max={ROUND_SECONDS} value={seconds} aria-hidden />
      <h2 aria-live="polite">{text}</h2>
      <div className="choices">
        {choices.map((choice, index) => (
          <button key={choice} type="button" onClick={() => choose(choice)}>
            <kbd>{index + 1}</kbd> {choice}
          </button>
        ))}
      </div>
      <p role="status">{verdict}</p>
    </section>
  )
}
