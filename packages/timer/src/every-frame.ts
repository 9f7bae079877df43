import { checkFunction } from '@retro/core'
import { currentPage } from './page.js'

declare function requestAnimationFrame(callback: (now: number) => void): number
declare function cancelAnimationFrame(request: number): void

/**
 * Calls `onFrame` before each repaint, with the ms since the last one. That is 0 for the first frame, and for the first
 * after the tab was hidden. Returns a function that stops it. It goes on after a frame that throws.
 */
export function everyFrame(onFrame: (dt: number) => void): () => void {
  checkFunction('onFrame', onFrame)
  const page = currentPage()
  let last: number | undefined
  let request = requestAnimationFrame(frame)

  function frame(now: number): void {
    const dt = now - (last ?? now)
    last = now
    // Asked for first, so that the loop outlives a frame that throws.
    request = requestAnimationFrame(frame)
    onFrame(dt)
  }

  function forgetLastFrame(): void {
    last = undefined
  }

  page?.addEventListener('visibilitychange', forgetLastFrame)
  return () => {
    cancelAnimationFrame(request)
    page?.removeEventListener('visibilitychange', forgetLastFrame)
  }
}
