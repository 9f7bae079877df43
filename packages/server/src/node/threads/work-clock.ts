import { performance } from 'node:perf_hooks'

const cpuMs = ({ user, system } = process.cpuUsage()): number => (user + system) / 1000

/**
 * Counts the processor time that each busy thread has had, so it stands still in a frozen process and runs slow in a
 * starved one. Node 20 gives only the whole process's, which this shares out among those threads and the main one.
 */
export class WorkClock {
  #ms = 0
  #threads = 0
  #cpu = cpuMs()
  #loop = performance.eventLoopUtilization()

  /** In ms. */
  now(): number {
    const [cpu, loop] = [cpuMs(), performance.eventLoopUtilization()]
    const { idle, active, utilization } = performance.eventLoopUtilization(loop, this.#loop)
    // The compiler and the garbage collector have threads too, so the share can be more than the time that passed.
    if (this.#threads > 0 && idle + active > 0)
      this.#ms += Math.min(idle + active, (cpu - this.#cpu) / (this.#threads + utilization))
    this.#cpu = cpu
    this.#loop = loop
    return this.#ms
  }

  /** Says that a thread has begun to work. */
  start(): number {
    const now = this.now()
    this.#threads++
    return now
  }

  stop(): number {
    const now = this.now()
    this.#threads--
    return now
  }
}
