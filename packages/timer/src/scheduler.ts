import { checkAmount, checkCallback, checkObject, copyJson, fail } from '@retro/core'
import { Instant, type Moment } from './instant.js'
import { checkTime, MAX_MS, refuseLongUpdate } from './limits.js'
import { Pausable } from './pausable.js'
import { checkSchedulerSnapshot, type SchedulerSnapshot } from './scheduler-snapshot.js'
import { TaskQueue } from './task-queue.js'

/** The clock rounds up a hair sooner than due times do, so that noise never leaves it behind an equal one. */
const SLACK_MS = 5e-7

const checkId = (id: number): number => (typeof id === 'number' ? id : fail('id', 'a number', id))

/** Options of {@link Scheduler}. */
export interface SchedulerOptions<Task> {
  /** Gets each task that is data, when it falls due. Without it, every task must be a function. */
  onFire?: (task: Task) => void
}

/** Runs tasks later, in order of due time, and ties in the order they were first added. */
export class Scheduler<Task = () => void> extends Pausable {
  readonly #onFire: SchedulerOptions<Task>['onFire']
  readonly #now = new Instant()
  readonly #end = new Instant()
  readonly #due = new Instant()
  #queue = new TaskQueue<Task>()
  /** Tasks added with no delay during an update. They join the queue when it ends, so they cannot loop. */
  readonly #held = new Map<number, Task>()
  #nextId = 1
  #timeScale = 1
  #firing = false
  #restored = false

  constructor(options: SchedulerOptions<Task> = {}) {
    super()
    this.#onFire = checkCallback('onFire', checkObject('options', options).onFire)
  }

  /** The ms that have passed, scaled by `timeScale`. Inside a task it is that task's due time. */
  get now(): number {
    return this.#now.micros / 1000
  }

  /** The number of pending tasks. */
  get size(): number {
    return this.#queue.size + this.#held.size
  }

  /** Multiplies every `dt`: 0.5 is half speed. Default: 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(scale: number) {
    this.#timeScale = checkAmount('timeScale', scale)
  }

  /** Runs `task` once, `delay` ms from `now`. Returns its id, which is never 0. */
  after(delay: number, task: Task): number {
    return this.#add(checkTime('delay', delay), 0, task)
  }

  /** Runs `task` every `interval` ms (1 or more) from `now`. Returns its id, which is never 0. */
  every(interval: number, task: Task): number {
    return this.#add(checkTime('interval', interval, 1), interval, task)
  }

  /** Removes a task, and returns whether it was pending. */
  cancel(id: number): boolean {
    const wasPending = this.#queue.remove(checkId(id)) || this.#held.delete(id)
    this.#queue = this.#queue.fitted()
    return wasPending
  }

  /** The ms until a task next runs, or undefined if it is not pending. */
  remaining(id: number): number | undefined {
    const due = this.#queue.dueOf(checkId(id))
    if (due !== undefined) return (due - this.#now.micros) / 1000
    return this.#held.has(id) ? 0 : undefined
  }

  /** Removes every task. `now` stays as it is. */
  clear(): void {
    this.#queue = new TaskQueue()
    this.#held.clear()
  }

  /** The state as plain data, for `restore`. Throws if a pending task is a function, or not plain JSON. */
  snapshot(): SchedulerSnapshot<Task> {
    const held = Array.from(this.#held, ([id, task]) => ({ id, due: { ...this.#now }, interval: 0, task }))
    const tasks = [...this.#queue.list(), ...held]
      .sort((a, b) => a.id - b.id)
      .map((saved) => ({ ...saved, task: copyJson(`task ${saved.id}`, saved.task) }))
    return {
      version: 1,
      now: { ...this.#now },
      timeScale: this.#timeScale,
      paused: this.paused,
      nextId: this.#nextId,
      tasks,
    }
  }

  /** Continues from a snapshot, with the ids that it held. Runs no callback. */
  restore(snapshot: SchedulerSnapshot<Task>): void {
    checkSchedulerSnapshot(snapshot)
    const queue = new TaskQueue<Task>(snapshot.tasks.length)
    for (const { id, due, interval, task } of snapshot.tasks) {
      if (!this.#onFire) fail('onFire', 'a function, to restore tasks', undefined)
      queue.add(id, due, interval, copyJson(`task ${id}`, task))
    }
    this.readPaused('snapshot.paused', snapshot.paused)
    this.#queue = queue
    this.#held.clear()
    this.#now.set(snapshot.now)
    this.#timeScale = snapshot.timeScale
    this.#nextId = snapshot.nextId
    this.#restored = true
  }

  protected advance(dt: number): void {
    if (this.now + dt * this.#timeScale > MAX_MS) refuseLongUpdate(dt)
    this.#firing = true
    try {
      this.#fireDueTasks(dt)
    } finally {
      this.#firing = false
      this.#queue = this.#queue.fitted()
      if (this.#held.size > 0) {
        for (const [id, task] of this.#held) this.#enqueue(id, this.#now, 0, task)
        this.#held.clear()
      }
    }
  }

  #enqueue(id: number, due: Moment, interval: number, task: Task): void {
    this.#queue = this.#queue.fitted()
    this.#queue.add(id, due, interval, task)
  }

  #add(delay: number, interval: number, task: Task): number {
    if (typeof task !== 'function' && !this.#onFire) fail('task', 'a function, as there is no onFire', task)
    if (task === undefined) fail('task', 'a function or data', task)
    const due = this.#due.setAfter(this.#now, delay)
    if (this.#firing && due.micros <= this.#now.micros) this.#held.set(this.#nextId, task)
    else this.#enqueue(this.#nextId, due, interval, task)
    return this.#nextId++
  }

  #fireDueTasks(dt: number): void {
    const now = this.#now
    const end = this.#end.setAfter(now, dt * this.#timeScale, SLACK_MS)
    let rest = dt
    let restAtRestore = Infinity
    while (this.#queue.firstDue <= end.micros) {
      const task = this.#queue.takeFirst(now)
      const scale = this.#timeScale
      const microsLeft = end.micros - now.micros + (end.fraction - now.fraction)
      this.#restored = false
      if (typeof task === 'function') task()
      else this.#onFire?.(task)
      if (this.paused) return
      if (!this.#restored && scale === this.#timeScale) continue

      // The task moved `now` or changed its speed, so the rest of dt ends somewhere else.
      if (scale > 0) rest = microsLeft / 1000 / scale
      if (this.#restored) {
        // Restoring twice with no time between would go on for ever.
        if (restAtRestore - rest < 1e-6 && this.#queue.firstDue <= now.micros) return
        restAtRestore = rest
      }
      end.setAfter(now, Math.min(rest * this.#timeScale, MAX_MS - this.now), SLACK_MS)
      if (end.fraction < -1) end.set(now)
    }
    now.set(end)
  }
}
