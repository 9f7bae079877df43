// Compiled, and not run.
import { defineRules, type InputOf, Playback, Recorder, type Rules, verify } from '../src/index.js'

const input = { fire: 'button', turn: [-1, 1] } as const

class Duel {
  result: { score: number; details: { ship: string } } | undefined
  hits = 0
  step({ fire, turn }: InputOf<typeof input>): string[] {
    return fire ? [turn.toFixed()] : []
  }
  snapshot(): { hits: number } {
    return { hits: this.hits }
  }
  restore({ hits }: { hits: number }): void {
    this.hits = hits
  }
}

const duel = defineRules({ name: 'duel', input, start: () => new Duel() })
const run = new Recorder(duel, { seed: 1 })
run.step({ fire: true }) satisfies string[]
run.game.hits satisfies number
// @ts-expect-error A button is no number.
run.step({ fire: 1 })
// @ts-expect-error There is no such field.
run.step({ jump: true })
new Playback(duel, run.replay()).game satisfies Duel
verify(duel, run.replay()).details.ship satisfies string

const inline = defineRules({
  name: 'inline',
  input: { aim: [0, 255] },
  start: () => ({ total: 0, step: ({ aim }) => aim * 2 }),
})
new Recorder(inline, { seed: 1 }).step({ aim: 1 }) satisfies number

// @ts-expect-error The game needs a field that the input lacks.
defineRules({ name: 'duel', input: { fire: 'button' }, start: () => new Duel() })

duel satisfies Rules
