import type * as highscores from '@retro/highscores'
import type * as client from '@retro/highscores/client'
import type * as indexeddb from '@retro/highscores/indexeddb'
import type * as leaderboard from '@retro/highscores/leaderboard'
import type * as webStorage from '@retro/highscores/web-storage'
import type * as lives from '@retro/lives'
import type * as replay from '@retro/replay'
import type * as mazes from '@retro/seeded-maze'
import type * as tally from '@retro/tally'
import type * as timer from '@retro/timer'

/** What the script builds put on the global. In Node it is gathered from the modules. */
export type Retro = typeof highscores &
  typeof client &
  typeof indexeddb &
  typeof leaderboard &
  typeof webStorage &
  typeof lives &
  typeof replay &
  typeof mazes &
  typeof tally &
  typeof timer

/** It is run many times over, so each run must leave the same job for the next. */
export type Work = () => unknown

export interface Probe {
  name: string
  /** The usual size. The survey also tries a hundredth of it, and ten times it. */
  usual: number
  /** Whether ten times the size is ten times the job, or the same job among more data. */
  job: 'grows' | 'same'
  /** Untimed. */
  prepare(size: number): Work | Promise<Work>
}

const probeOf =
  (job: Probe['job']) =>
  (name: string, usual: number, prepare: Probe['prepare']): Probe => ({ name, usual, job, prepare })

export const grows = probeOf('grows')
export const same = probeOf('same')

export function listOf<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index))
}

export function times(count: number, action: (index: number) => unknown): void {
  for (let index = 0; index < count; index++) action(index)
}

export const FRAME_MS = 1000 / 60
export const nothing = (): void => {}

/** Saves the object, and loads it again. */
export function reloading<Snapshot>(saved: { snapshot(): Snapshot; restore(from: Snapshot): void }): Work {
  return () => saved.restore(saved.snapshot())
}
