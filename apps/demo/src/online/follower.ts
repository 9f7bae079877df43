import type { Host } from '../shell/host.js'
import { onDemand } from '../shell/on-demand.js'
import type { Screen } from '../shell/screen.js'
import type { OnlineRoute } from './online-route.js'
import type { ResultNeeds } from './result-screen.js'

let screens: typeof import('./screens.js') | undefined

/** Game over may need them, and by then the server may be away. */
export function preloadOnlineScreens(): void {
  import('./screens.js').catch(() => {})
}

/** Follows the online routes. The first time, nothing changes until their screens have loaded. */
export function onlineFollower(
  host: Host,
  needs: ResultNeeds,
): (route: OnlineRoute, open: readonly Screen[]) => Screen[] {
  return (route, open) => {
    if (screens) return screens.openOnlineScreen(host, needs, route, open)
    onDemand(import('./screens.js')).then(
      (loaded) => {
        screens = loaded
        host.go(route, open.at(-1))
      },
      (error: Error) => host.notify(error.message),
    )
    return [...open]
  }
}
