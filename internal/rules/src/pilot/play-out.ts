import { CLASSIC_RULES, type ClassicRun } from '../classic/classic-run.js'
import { QUIT } from '../common/input.js'
import { inputOf, type RunRecorder } from '../replay/adapter.js'
import { type AnyRun, record } from '../replay/rule-sets.js'
import type { GameEvent, RunOptions } from '../run.js'
import { Pilot } from './pilot.js'
import type { Skill } from './skills.js'

export interface PlayOut<Played extends AnyRun = ClassicRun> extends Omit<RunOptions, 'players' | 'attract'> {
  /** Classic by default. */
  rules?: Played['rules']
  /** One for each player. */
  skills: Skill[]
  /** The pilots give up once this holds. */
  until?: (run: Played) => boolean
  onTick?: (run: Played, events: GameEvent[]) => void
}

/** Has the pilot play a whole game. */
export function playOut<Played extends AnyRun = ClassicRun>(game: PlayOut<Played>): RunRecorder<Played> {
  const { rules = CLASSIC_RULES, seed, player, continued, skills, until, onTick } = game
  const recorder = record<Played>(rules, { seed, players: skills.length, player, continued })
  const { run } = recorder.game
  const pilots = skills.map((skill, seat) => new Pilot(seat, skill, `${seed} ${seat}`))
  while (!run.state.over) {
    const events = recorder.step(inputOf(pilots.map((pilot) => (until?.(run) ? QUIT : pilot.next(run)))))
    onTick?.(run, events)
  }
  return recorder
}
