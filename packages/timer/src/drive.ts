import { checkBoolean, checkChoice, checkFunction, checkObject, checkRange } from '@retro/core'
import { currentPage } from './page.js'

declare const performance: { now(): number }
declare function setInterval(callback: () => void, ms: number): unknown
declare function clearInterval(timer: unknown): void

/** How far the system clock must run ahead of the monotonic one to be taken for sleep. */
const MIN_SLEEP_MS = 1000

/** Anything that is handed time in ms. */
export interface Updatable {
  /** Lets `dt` ms pass. */
  update(dt: number): void
  /** False if `update` only counts, so that it is safe to call at any moment. Default: true. */
  readonly runsCallbacks?: boolean
}

/** Options of {@link drive}. */
export interface DriveOptions {
  /**
   * Whether time in a hidden tab counts, and with it the device's sleep. Sleep is read from the system clock. Workers
   * and Node are never hidden, so there time always counts, but sleep may be missed. Default: `'pause'`.
   */
  whenHidden?: 'pause' | 'count'
  /** The ms between updates, from 1 to 60,000. Default: 16. */
  interval?: number
  /**
   * Whether stopping hands in the time since the last update, which runs any callback due in it. Otherwise that time,
   * about one `interval` at most, is dropped. Stopping inside an update, or a second time, hands in nothing. Default:
   * true for a target without callbacks, such as a `Stopwatch`, and otherwise false.
   */
  flushOnStop?: boolean
}

/**
 * Feeds real time, from a monotonic clock, to `target`. Returns a function that stops it, and that by default runs no
 * callback, so it is safe as a clean-up. It keeps Node alive until it is stopped.
 */
export function drive(target: Updatable, options: DriveOptions = {}): () => void {
  checkFunction('target.update', target?.update)
  const {
    whenHidden = 'pause',
    interval = 16,
    flushOnStop = target.runsCallbacks === false,
  } = checkObject('options', options)
  checkChoice('whenHidden', whenHidden, ['pause', 'count'])
  checkRange('interval', interval, 1, 60_000)
  checkBoolean('flushOnStop', flushOnStop)

  const page = currentPage()
  let last = performance.now()
  let lastDate = Date.now()
  let hidden = page?.hidden
  let updating = false
  let stopped = false

  // It also runs at each change of visibility, so every stretch is wholly hidden or wholly visible.
  function tick(): void {
    const now = performance.now()
    const date = Date.now()
    const wasHidden = hidden
    // On many devices the monotonic clock stops during sleep, and only the system clock goes on.
    const slept = wasHidden && date - lastDate > now - last + MIN_SLEEP_MS
    const dt = slept ? date - lastDate : now - last
    last = now
    lastDate = date
    hidden = page?.hidden
    if (wasHidden && whenHidden === 'pause') return
    updating = true
    try {
      target.update(dt)
    } finally {
      updating = false
    }
  }

  // Not requestAnimationFrame, which stops in a hidden tab: a deadline that counts must still fall there.
  const timer = setInterval(tick, interval)
  page?.addEventListener('visibilitychange', tick)
  return () => {
    if (stopped) return
    stopped = true
    clearInterval(timer)
    page?.removeEventListener('visibilitychange', tick)
    if (flushOnStop && !updating) tick()
  }
}
