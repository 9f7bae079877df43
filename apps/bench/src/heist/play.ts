import { HEIST_RULES, type HeistRun, type PlayOut, playOut, type Recorder } from '@retro/rules'
import { SEEDS } from '../balance/spread.js'

export type Game = Omit<PlayOut<HeistRun>, 'rules'>

export function playHeist(game: Game): Recorder<HeistRun> {
  return playOut({ rules: HEIST_RULES, ...game })
}

export function overSeeds<Result>(play: (seed: string) => Result): Result[] {
  return Array.from({ length: SEEDS }, (_, seed) => play(`balance ${seed}`))
}
