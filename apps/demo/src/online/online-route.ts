import type { Recording } from '@retro/rules'
import type { Route } from '../shell/route.js'
import type { Place } from './places.js'

declare module '../shell/route.js' {
  interface Routes {
    /** `place` is where its row was seen. */
    result: { recording: Recording; place?: Place }
    /** With `player`, it goes straight on to their replay. */
    board: { place: Place; player?: string }
  }
}

export type OnlineRoute = Route<'result' | 'board' | 'join' | 'online-name' | 'online'>
