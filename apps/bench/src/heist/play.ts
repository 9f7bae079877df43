import { HEIST_RULES, type HeistRun, type PlayOut, playOut, type RunRecorder } from '@retro/rules'
import { SEEDS } from '../balance/spread.js'

export type Game = Omit<PlayOut<HeistRun>, 'rules'>

export function playHeist(game: Game): RunRecorder<HeistRun> {
  return playOut({ rules: HEIST_RULES, ...game })
}

export function overSeeds<Result>(play: (seed: string) => Result): Result[] {
  return Array.from({ length: SEEDS }, (_, seed) => play(`balance ${seed}`))
}
