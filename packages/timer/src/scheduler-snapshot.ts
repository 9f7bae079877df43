import {
  checkAmount,
  checkArray,
  checkBoolean,
  checkInteger,
  checkObject,
  checkRange,
  checkSnapshot,
  MAX_MS,
} from './check.js'

/** The saved state of a `Scheduler`. A moment is whole microseconds and the fraction of one left over. */
export interface SchedulerSnapshot<Task = unknown> {
  /** The format of this snapshot. */
  version: 1
  /** The scaled time so far. */
  now: { micros: number; fraction: number }
  /** What every `dt` is multiplied by. */
  timeScale: number
  /** Whether it is paused. */
  paused: boolean
  /** The id that the next task gets. */
  nextId: number
  /** In the order of their ids. */
  tasks: {
    id: number
    due: { micros: number; fraction: number }
    /** In ms; 0 for a task that runs once. */
    interval: number
    task: Task
  }[]
}

function checkMoment(name: string, moment: SchedulerSnapshot['now'], from: number, to: number): void {
  checkInteger(`${name}.micros`, checkObject(name, moment).micros, from, to)
  checkRange(`${name}.fraction`, moment.fraction, -1, 1)
}

export function checkSchedulerSnapshot(snapshot: SchedulerSnapshot): void {
  checkSnapshot(snapshot)
  const { now, timeScale, paused, nextId, tasks } = snapshot
  checkMoment('snapshot.now', now, 0, MAX_MS * 1000)
  checkAmount('snapshot.timeScale', timeScale)
  checkBoolean('snapshot.paused', paused)
  checkInteger('snapshot.nextId', nextId, 1)
  let lastId = 0
  for (const [index, entry] of checkArray('snapshot.tasks', tasks).entries()) {
    const name = `snapshot.tasks[${index}]`
    const { id, due, interval } = checkObject(name, entry)
    lastId = checkInteger(`${name}.id`, id, lastId + 1, nextId - 1)
    checkMoment(`${name}.due`, due, now.micros, MAX_MS * 2000)
    if (interval !== 0) checkRange(`${name}.interval`, interval, 1)
  }
}
