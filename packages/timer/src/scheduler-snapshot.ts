import { checkAmount, checkInteger, checkObject, checkRange, checkSnapshot, readList } from '@retro/core'
import type { Moment } from './instant.js'
import { checkTime, MAX_MS } from './limits.js'

export interface SavedTask<Task> {
  id: number
  due: Moment
  /** In ms; 0 for a task that runs once. */
  interval: number
  task: Task
}

/** The saved state of a `Scheduler`. */
export interface SchedulerSnapshot<Task = unknown> {
  /** The format of this snapshot. */
  version: 1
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
  checkSnapshot(snapshot)
  const { now, timeScale, nextId, tasks } = snapshot
  checkMoment('snapshot.now', now, 0, MAX_MS * 1000)
  checkAmount('snapshot.timeScale', timeScale)
  checkInteger('snapshot.nextId', nextId, 1)
  let lastId = 0
  readList('snapshot.tasks', tasks, (name, entry) => {
    const { id, due, interval } = checkObject(name, entry)
    lastId = checkInteger(`${name}.id`, id, lastId + 1, nextId - 1)
    checkMoment(`${name}.due`, due, now.micros, MAX_MS * 2000)
    if (interval !== 0) checkTime(`${name}.interval`, interval, 1)
  })
}
