import type { GameEvent } from '../src/sim/events.js'
import { QUIT } from '../src/sim/input.js'
import { Pilot } from '../src/sim/pilot/pilot.js'
import type { Skill } from '../src/sim/pilot/skills.js'
import { Recorder } from '../src/sim/replay/recorder.js'
import type { Run } from '../src/sim/run.js'

export interface PlayOut {
  seed: string
  /** One for each player. */
  skills: Skill[]
  /** The pilots give up once this holds. */
  until?: (run: Run) => boolean
  onTick?: (run: Run, events: GameEvent[]) => void
}

/** Has the pilot play a whole game. */
export function playOut({ seed, skills, until, onTick }: PlayOut): Recorder {
  const recorder = new Recorder({ seed, players: skills.length })
  const { run } = recorder
  const pilots = skills.map((skill, player) => new Pilot(player, skill, `${seed} ${player}`))
  while (!run.state.over) {
    const events = recorder.step(pilots.map((pilot) => (until?.(run) ? QUIT : pilot.next(run))))
    onTick?.(run, events)
  }
  return recorder
}
