import { Random } from '@retro/seeded-maze'

export interface Question {
  text: string
  answer: number
  choices: number[]
}

/** The same arguments give the same question, so it is safe to call while rendering. Later ones are harder. */
export function makeQuestion(seed: string, number: number): Question {
  const random = new Random(seed).fork(`question ${number}`)
  const [a, b] = [random.between(4, 9 + number), random.between(4, 9)]
  const [text, answer] = random.pick<[string, number]>([
    [`${a} × ${b}`, a * b],
    [`${a * b} ÷ ${b}`, a],
    [`${a * 3} + ${b * 3}`, (a + b) * 3],
  ])
  const wrong = random.sample([-3, -2, -1, 1, 2, 3, 10], 3).map((error) => answer + error)
  return { text, answer, choices: random.shuffle([answer, ...wrong]) }
}
