import type { Route, Routes } from './route.js'
import type { Screen, ScreenName } from './screen.js'

/** For each route, the screens that are open after it. The last one shows, and `back` returns to the one before. */
export type Router = { [To in keyof Routes]: (route: Route<To>, open: readonly Screen[]) => Screen[] }

export function follow<To extends keyof Routes>(
  router: Router,
  route: Route<To>,
  open: readonly Screen[],
): Screen[] {
  return router[route.to](route, open)
}

/** The open screens, less those that a new one replaces. */
export function without(open: readonly Screen[], ...replaced: ScreenName[]): Screen[] {
  return open.filter(({ name }) => !replaced.includes(name))
}
