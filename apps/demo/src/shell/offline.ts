const LOOK_EVERY_MS = 1000
const ASK_HOST_EVERY_MS = 60 * 60 * 1000

/**
 * Keeps the game's files for a start with no network. A new version is fetched in the background, and takes over
 * by a reload at the first moment that `canRestart` allows. Rejects where a page may not have a service worker.
 */
export async function workOffline(canRestart: () => boolean): Promise<void> {
  const { controller } = navigator.serviceWorker
  const registration = await navigator.serviceWorker.register('./sw.js')
  let running = controller ?? registration.active

  setInterval(() => {
    // On a first visit, the worker that is being installed has the files that are running.
    running ??= registration.active
    if (!canRestart()) return
    if (registration.active !== running) location.reload()
    else registration.waiting?.postMessage({ type: 'SKIP_WAITING' })
  }, LOOK_EVERY_MS)

  // A game on a home screen can stay open for weeks, and a browser asks only when a page loads.
  const askHost = (): unknown => document.hidden || registration.update().catch(() => {})
  setInterval(askHost, ASK_HOST_EVERY_MS)
  document.addEventListener('visibilitychange', askHost)
}
