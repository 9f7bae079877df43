import {
  EXPERT,
  HEIST_RULES,
  type HeistRun,
  inputOf,
  Pilot,
  playOut,
  QUIT,
  type Recording,
  record,
  recordingOf,
  steer,
  TICKS_PER_SECOND,
} from '@retro/rules'
import { Caller, type Reply } from '../../../packages/server/testing/caller.js'

/** Has the pilot play Heist as that player, and give up after so many seconds, once it has scored. */
export function pilotedRun(player: string, seed: string, seconds = 0): Recording {
  return recordingOf(
    playOut<HeistRun>({
      rules: HEIST_RULES,
      seed,
      player,
      skills: [EXPERT],
      until: ({ state, scores }) => scores[0] > 0 && state.tick >= seconds * TICKS_PER_SECOND,
    }),
  )
}

/** Clears a floor, and then wavers over its upgrades for so many ticks, each of which takes a byte. */
export function paddedRun(player: string, ticks: number): Recording {
  const recorder = record<HeistRun>(HEIST_RULES, { seed: 'any', players: 1, player })
  const { run } = recorder.game
  const pilot = new Pilot(0, EXPERT, 'any')
  while (!run.state.offer && !run.state.over) recorder.step(inputOf([pilot.next(run)]))
  for (let tick = 0; tick < ticks && !run.state.over; tick++) recorder.step(inputOf([steer(0, tick % 2)]))
  while (!run.state.over) recorder.step(inputOf([QUIT]))
  return recordingOf(recorder)
}

/** One who plays Heist. */
export class Player extends Caller {
  constructor(name?: string) {
    super(name, 'heist')
  }

  run(seed = 'any', seconds = 0): Recording {
    return pilotedRun(this.id, seed, seconds)
  }

  submit(url: string, data: Recording, fields = {}): Promise<Reply> {
    return this.post(url, 'submit', { score: data.scores[0], data, ...fields })
  }
}
