import type { Recording } from '@retro/rules'
import type { Rival } from '../shell/rivalry.js'
import type { Route } from '../shell/route.js'
import type { Place } from './places.js'

declare module '../shell/route.js' {
  interface Routes {
    /** `place` is where its row was seen. */
    result: { recording: Recording; place?: Place }
    /** With `player`, it goes straight on to their run. */
    board: { place: Place; player?: string }
    rival: { rival: Rival; rank: number }
  }
}

export type OnlineRoute = Route<'result' | 'board' | 'rival' | 'join' | 'online-name' | 'online'>
