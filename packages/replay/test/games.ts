import fc from 'fast-check'
import { defineRules } from '../src/index.js'

export const SEEDED = { seed: 1979, numRuns: 200 }
export const throughJson = (value) => JSON.parse(JSON.stringify(value))

export const INPUT = { fire: 'button', turn: [-1, 1], aim: [0, 255] } as const

/** Every input changes its score for good, and it ends after `options.length` steps. */
export class Walk {
  constructor({ seed, player, options }) {
    this.length = options?.length ?? 100
    if (!Number.isInteger(this.length)) throw new Error('length must be whole')
    this.state = {
      steps: 0,
      score: [...`${seed} ${player}`].reduce((sum, each) => sum * 31 + each.charCodeAt(0), 0) % 997,
    }
  }

  get result() {
    const { steps, score } = this.state
    return steps < this.length ? undefined : { score, details: { steps, ships: ['a', 'b'] } }
  }

  step({ fire, turn, aim }) {
    this.state.score = (this.state.score * 1543 + aim * 6 + (turn + 1) * 2 + Number(fire)) % 1_000_000_007
    return ++this.state.steps
  }
}

export class SavedWalk extends Walk {
  snapshot() {
    return { ...this.state }
  }

  // It keeps the very object that it is given, as many games do.
  restore(state) {
    this.state = state
  }
}

export const rulesOf = (start, more = {}) => defineRules({ name: 'walk 1', input: INPUT, start, ...more })
export const walk = rulesOf((setup) => new Walk(setup))
export const savedWalk = rulesOf((setup) => new SavedWalk(setup))

const input = fc.record({ fire: fc.boolean(), turn: fc.integer({ min: -1, max: 1 }), aim: fc.nat(255) })

/** Inputs that are each held for a while. */
export const inputLists = (longestHold = 20) =>
  fc
    .array(fc.tuple(input, fc.integer({ min: 1, max: longestHold })), {
      minLength: 1,
      maxLength: 30,
      size: 'max',
    })
    .map((holds) => holds.flatMap(([each, steps]) => Array(steps).fill({ ...each })))
