import { checkChoice, checkObject, checkRange, fail } from './check.js'

// Declared here so that the package needs neither the DOM's types nor Node's.
declare const performance: { now(): number }
declare function setInterval(callback: () => void, ms: number): unknown
declare function clearInterval(timer: unknown): void
interface Page {
  hidden: boolean
  addEventListener(type: string, listener: () => void): void
  removeEventListener(type: string, listener: () => void): void
}

/** Anything that is handed time in ms. */
export interface Updatable {
  update(dt: number): void
}

/** Options of {@link drive}. */
export interface DriveOptions {
  /** Whether time in a hidden tab counts. Workers and Node are never hidden. Default: `'pause'`. */
  whenHidden?: 'pause' | 'count'
  /** The ms between updates, from 1 to 60,000. Default: 16. */
  interval?: number
}

/** Feeds real time, from a monotonic clock, to `target`. Returns a function that stops it. */
export function drive(target: Updatable, options: DriveOptions = {}): () => void {
  const { whenHidden = 'pause', interval = 16 } = checkObject('options', options)
  if (typeof target?.update !== 'function') fail('target.update', 'a function', target?.update)
  checkChoice('whenHidden', whenHidden, ['pause', 'count'])
  checkRange('interval', interval, 1, 60_000)

  const page = (globalThis as { document?: Page }).document
  const counts = (): boolean => whenHidden === 'count' || !page?.hidden
  let last = performance.now()
  let counting = counts()

  // It also runs at each change of visibility, so every stretch is wholly hidden or wholly visible.
  function tick(): void {
    const now = performance.now()
    const dt = now - last
    const counted = counting
    last = now
    counting = counts()
    if (counted) target.update(dt)
  }

  // Not requestAnimationFrame, which stops in a hidden tab: a deadline that counts must still fall there.
  const timer = setInterval(tick, interval)
  page?.addEventListener('visibilitychange', tick)
  return () => {
    clearInterval(timer)
    page?.removeEventListener('visibilitychange', tick)
  }
}
