import { Playback, Recorder, type Replay, ReplayError } from '@retro/replay'
import { rules } from './rules/rules.js'

interface Saved {
  /** The run that is being played. */
  run: Replay
  /** The best run of the latest day played. */
  best: Replay
  /** That run, until the player sends it. */
  unsent: Replay
  days: number[]
  name: string
}

/** Keeps this visit's values where the browser's storage is blocked or full. */
const unstored: Partial<Saved> = {}

export function load<Key extends keyof Saved>(key: Key): Saved[Key] | undefined {
  try {
    return key in unstored
      ? unstored[key]
      : (JSON.parse(localStorage.getItem(`rocks:${key}`) ?? 'null') ?? undefined)
  } catch {
    return undefined
  }
}

export function save<Key extends keyof Saved>(key: Key, value: Saved[Key] | undefined): void {
  try {
    localStorage.setItem(`rocks:${key}`, JSON.stringify(value ?? null))
    delete unstored[key]
  } catch {
    unstored[key] = value
  }
}

export const savedRun = () => opened(load('run'), (replay) => Recorder.resume(rules, replay))

export function bestRun(seed: Replay['seed']): Replay | undefined {
  const best = load('best')
  return best?.seed === seed && best.rules === rules.name ? best : undefined
}

/** The best run on that seed, played as far as `steps`. */
export function ghostAt(seed: Replay['seed'], steps: number) {
  const ghost = opened(bestRun(seed), (replay) => new Playback(rules, replay))
  ghost?.seek(steps)
  return ghost
}

function opened<Opened>(replay: Replay | undefined, open: (replay: Replay) => Opened): Opened | undefined {
  try {
    return replay && open(replay)
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error // else it is damaged, or the rules have changed
  }
}
