import { checkAmount, checkCallback, checkInteger, checkObject, copyJson, fail } from '@retro/core'
import { Instant } from './instant.js'
import { checkTime, MAX_MS, refuseLongUpdate } from './limits.js'
import { Pausable } from './pausable.js'
import { refuseGenerator } from './refuse-generator.js'
import { checkSchedulerSnapshot, type SavedTask, type SchedulerSnapshot } from './scheduler-snapshot.js'
import { TaskQueue } from './task-queue.js'

/** The clock rounds up a hair sooner than due times do, so that noise never leaves it behind an equal one. */
const SLACK_MS = 5e-7

const checkId = (id: number): number => (typeof id === 'number' ? id : fail('id', 'a number', id))

/** Options of {@link Scheduler}. */
export interface SchedulerOptions<Task> {
  /** Gets each task that is data, when it falls due. Without it, every task must be a function. */
  onFire?: (task: Task) => void
}

/** Options of {@link Scheduler.every}. */
export interface EveryOptions {
  /** How many times the task runs: 1 or more. Default: `Infinity`. */
  times?: number
}

/**
 * Runs tasks later, in order of due time, and ties in the order they were first added. Waiting tasks cost an update no
 * time, and a cancelled one's memory is given back. A generator function is refused: write such a script as a
 * `Timeline`.
 */
export class Scheduler<Task = () => void> extends Pausable {
  readonly #onFire: SchedulerOptions<Task>['onFire']
  readonly #now = new Instant()
  readonly #end = new Instant()
  readonly #due = new Instant()
  #queue = new TaskQueue<Task>()
  /** Tasks added with no delay during an update. They join the queue when it ends, so they cannot loop. */
  readonly #held = new Map<number, { task: Task; paused: boolean }>()
  #nextId = 1
  #timeScale = 1
  #firing = false
  #restored = false

  constructor(options: SchedulerOptions<Task> = {}) {
    super()
    this.#onFire = checkCallback('onFire', checkObject('options', options).onFire)
  }

  /** Makes Vue's `ref` leave it alone: private fields cannot be read through a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Scheduler'
  }

  /**
   * The ms that have passed, scaled by `timeScale`. Inside a task it is that task's due time. So a task that schedules
   * another does not drift.
   */
  get now(): number {
    return this.#now.micros / 1000
  }

  /** The number of pending tasks, paused ones too. */
  get size(): number {
    return this.#queue.size + this.#held.size
  }

  /** Multiplies every `dt`: 0.5 is half speed. Set inside a task, it applies from that moment. Default: 1. */
  get timeScale(): number {
    return this.#timeScale
  }

  set timeScale(scale: number) {
    this.#timeScale = checkAmount('timeScale', scale)
  }

  /** Runs `task` once, `delay` ms from `now`. Returns its id, which is never 0. */
  after(delay: number, task: Task): number {
    return this.#add(checkTime('delay', delay), 0, 1, task)
  }

  /** Runs `task` every `interval` ms (1 or more) from `now`. Returns its id, which is never 0. */
  every(interval: number, task: Task, options: EveryOptions = {}): number {
    const { times = Infinity } = checkObject('options', options)
    if (times !== Infinity) checkInteger('times', times, 1)
    return this.#add(checkTime('interval', interval, 1), interval, times, task)
  }

  /** Stops one task's clock until `resumeTask`, and returns whether the task is pending. */
  pauseTask(id: number): boolean {
    return this.#setPaused(id, true)
  }

  /** Undoes `pauseTask`, and returns whether the task is pending. */
  resumeTask(id: number): boolean {
    return this.#setPaused(id, false)
  }

  /** Removes a task, and returns whether it was pending. Its id is not given out again, except after `restore`. */
  cancel(id: number): boolean {
    const wasPending = this.#queue.remove(checkId(id)) || this.#held.delete(id)
    this.#fitQueue()
    return wasPending
  }

  /** The ms until a task next runs, or undefined if it is not pending. */
  remaining(id: number): number | undefined {
    const micros = this.#queue.timeLeft(checkId(id), this.#now)
    if (micros !== undefined) return micros / 1000
    return this.#held.has(id) ? 0 : undefined
  }

  /** Removes every task. `now` stays as it is. */
  clear(): void {
    this.#queue = new TaskQueue()
    this.#held.clear()
  }

  /** The state as plain data, for `restore`. Throws if a pending task is a function, or not plain JSON. */
  snapshot(): SchedulerSnapshot<Task> {
    const tasks = [...this.#queue.list(), ...this.#listHeld()]
      .sort((a, b) => a.id - b.id)
      .map((saved) => ({ ...saved, task: copyJson(`task ${saved.id}`, saved.task) }))
    return {
      version: 2,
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
    for (const saved of snapshot.tasks) {
      if (!this.#onFire) fail('onFire', 'a function, to restore tasks', undefined)
      queue.addSaved({ ...saved, task: copyJson(`task ${saved.id}`, saved.task) })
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
      this.#fitQueue()
      if (this.#held.size > 0) {
        for (const saved of this.#listHeld()) this.#fitQueue().addSaved(saved)
        this.#held.clear()
      }
    }
  }

  #fitQueue(): TaskQueue<Task> {
    if (!this.#queue.fits) this.#queue = this.#queue.resized()
    return this.#queue
  }

  #listHeld(): SavedTask<Task>[] {
    return Array.from(this.#held, ([id, { task, paused }]) =>
      paused
        ? { id, due: { micros: 0, fraction: 0 }, interval: 0, task, paused }
        : { id, due: { ...this.#now }, interval: 0, task },
    )
  }

  #setPaused(id: number, paused: boolean): boolean {
    const held = this.#held.get(checkId(id))
    if (!held) return this.#queue.setPaused(id, paused, this.#now)
    held.paused = paused
    return true
  }

  #add(delay: number, interval: number, runs: number, task: Task): number {
    if (typeof task === 'function') refuseGenerator('task', task)
    else if (!this.#onFire) fail('task', 'a function, as there is no onFire', task)
    if (task === undefined) fail('task', 'a function or data', task)
    const due = this.#due.setAfter(this.#now, delay)
    if (this.#firing && due.micros <= this.#now.micros) this.#held.set(this.#nextId, { task, paused: false })
    else this.#fitQueue().add(this.#nextId, due, interval, runs, task)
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
      const microsLeft = now.microsUntil(end)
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
