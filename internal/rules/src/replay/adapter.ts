import type { InputOf, Playback, Recorder } from '@retro/replay'
import { INPUTS, type Input } from '../common/input.js'
import { TICKS_PER_SECOND } from '../common/units.js'
import type { GameEvent, Run } from '../run.js'
import type { AnyRun } from './rule-sets.js'

/** The `code` of each player's input. */
const input = { first: [0, INPUTS.length - 1], second: [0, INPUTS.length - 1] } as const

/** What every rule set has in common. */
export const SHAPE = { input, maxSteps: 6 * 60 * 60 * TICKS_PER_SECOND }

export type Codes = InputOf<typeof input>
export type RunRecorder<Played extends Run = AnyRun> = Recorder<typeof input, RunAsGame<Played>>
export type RunPlayback = Playback<typeof input, RunAsGame<AnyRun>>

/** How far a run has got. */
export interface Progress {
  scores: number[]
  wave: number
}

export const inputOf = ([first, second]: readonly Input[]): Partial<Codes> => ({
  first: first.code,
  second: second?.code,
})

export const resultOf = ({ scores, wave }: Progress): { score: number; details: Progress } => ({
  score: Math.max(...scores),
  details: { scores, wave },
})

/** A run, as @retro/replay takes it. */
export class RunAsGame<Played extends Run> {
  constructor(readonly run: Played) {}

  get progress(): Progress {
    return { scores: this.run.scores, wave: this.run.state.wave }
  }

  get result(): ReturnType<typeof resultOf> | undefined {
    return this.run.state.over ? resultOf(this.progress) : undefined
  }

  step({ first, second }: Codes): GameEvent[] {
    return this.run.step(this.run.options.players === 1 ? [INPUTS[first]] : [INPUTS[first], INPUTS[second]])
  }

  snapshot(): unknown {
    return this.run.snapshot()
  }

  restore(snapshot: unknown): void {
    this.run.restore(snapshot)
  }
}
