import { ClassicRun } from '../classic/classic-run.js'
import type { GameEvent } from '../common/events.js'
import { QUIT } from '../common/input.js'
import { Recorder } from '../replay/recorder.js'
import { Pilot } from './pilot.js'
import type { Skill } from './skills.js'

export interface PlayOut {
  seed: string
  /** One for each player. */
  skills: Skill[]
  /** The pilots give up once this holds. */
  until?: (run: ClassicRun) => boolean
  onTick?: (run: ClassicRun, events: GameEvent[]) => void
}

/** Has the pilot play a whole game. */
export function playOut({ seed, skills, until, onTick }: PlayOut): Recorder<ClassicRun> {
  const run = new ClassicRun({ seed, players: skills.length })
  const recorder = new Recorder(run)
  const pilots = skills.map((skill, player) => new Pilot(player, skill, `${seed} ${player}`))
  while (!run.state.over) {
    const events = recorder.step(pilots.map((pilot) => (until?.(run) ? QUIT : pilot.next(run))))
    onTick?.(run, events)
  }
  return recorder
}
