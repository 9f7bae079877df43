import {
  checkAmount,
  checkBoolean,
  checkInteger,
  checkObject,
  checkRange,
  checkVersion,
  readList,
} from '@retro/core'
import type { Moment } from './instant.js'
import { checkTime, MAX_MS } from './limits.js'

export interface SavedTask<Task> {
  id: number
  /** For a paused task, the time left. */
  due: Moment
  /** In ms; 0 for a task that runs once. */
  interval: number
  task: Task
  /** The runs left, if `times` limits them. */
  times?: number
  /** Default: false. */
  paused?: boolean
}

/** The saved state of a `Scheduler`. */
export interface SchedulerSnapshot<Task = unknown> {
  /** The format of this snapshot: in version 1, no task has `times` or `paused`. */
  version: 1 | 2
  /** The scaled time so far. */
  now: Moment
  /** What every `dt` is multiplied by. */
  timeScale: number
  /** Whether it is paused. */
  paused: boolean
  /** The id that the next task gets. */
  nextId: number
  /** In the order of their ids. */
  tasks: SavedTask<Task>[]
}

function checkMoment(name: string, moment: Moment, from: number, to: number): void {
  checkInteger(`${name}.micros`, checkObject(name, moment).micros, from, to)
  checkRange(`${name}.fraction`, moment.fraction, -1, 1)
}

/** Checks all but `paused` and each task's own data. */
export function checkSchedulerSnapshot(snapshot: SchedulerSnapshot): void {
  checkVersion('snapshot', snapshot, 2)
  const { now, timeScale, nextId, tasks } = snapshot
  checkMoment('snapshot.now', now, 0, MAX_MS * 1000)
  checkAmount('snapshot.timeScale', timeScale)
  checkInteger('snapshot.nextId', nextId, 1)
  let lastId = 0
  readList('snapshot.tasks', tasks, (name, entry) => {
    const { id, due, interval, times = 1, paused = false } = checkObject(name, entry)
    lastId = checkInteger(`${name}.id`, id, lastId + 1, nextId - 1)
    checkInteger(`${name}.times`, times, 1)
    if (checkBoolean(`${name}.paused`, paused)) checkMoment(`${name}.due`, due, 0, MAX_MS * 1000 + 1)
    else checkMoment(`${name}.due`, due, now.micros, MAX_MS * 2000)
    if (interval !== 0) checkTime(`${name}.interval`, interval, 1)
  })
}
