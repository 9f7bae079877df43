import {
  EXPERT,
  HEIST_RULES,
  HeistRun,
  Pilot,
  playOut,
  QUIT,
  Recorder,
  type Recording,
  steer,
  TICKS_PER_SECOND,
} from '@retro/rules'
import { Caller, type Reply } from '../../../packages/server/testing/caller.js'

/** Has the pilot play Heist as that player, and give up after so many seconds, once it has scored. */
export function pilotedRun(player: string, seed: string, seconds = 0): Recording {
  return playOut<HeistRun>({
    rules: HEIST_RULES,
    seed,
    player,
    skills: [EXPERT],
    until: ({ state, scores }) => scores[0] > 0 && state.tick >= seconds * TICKS_PER_SECOND,
  }).toRecording()
}

/** Clears a floor, and then wavers over its upgrades for so many ticks, each of which takes a byte. */
export function paddedRun(player: string, ticks: number): Recording {
  const run = new HeistRun({ seed: 'any', players: 1, player })
  const recorder = new Recorder(run)
  const pilot = new Pilot(0, EXPERT, 'any')
  while (!run.state.offer && !run.state.over) recorder.step([pilot.next(run)])
  for (let tick = 0; tick < ticks && !run.state.over; tick++) recorder.step([steer(0, tick % 2)])
  while (!run.state.over) recorder.step([QUIT])
  return recorder.toRecording()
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
