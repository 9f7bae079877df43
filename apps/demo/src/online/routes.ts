// The online screens are loaded when the first of them is opened.
import { type Recording, ReplayError } from '@retro/rules'
import { type Host, type Screen, without } from '../shell/screen.js'
import { BoardScreen } from './board-screen.js'
import { JoinScreen } from './join-screen.js'
import { OnlineNameScreen } from './online-name-screen.js'
import { OnlineSettingsScreen } from './online-settings-screen.js'
import type { Place } from './places.js'
import { ResultScreen } from './result-screen.js'

export type OnlineRoute =
  /** `place` is where its row was seen. */
  | { to: 'result'; recording: Recording; place?: Place }
  /** With `player`, it goes straight on to their replay. */
  | { to: 'board'; place: Place; player?: string }
  /** `recording` is the one run that goes online with the answer. */
  | { to: 'join'; recording?: Recording }
  | { to: 'online-name'; joins?: boolean; recording?: Recording }
  | { to: 'online' }

/** The screens that are open after following one of their routes. */
export function follow(route: OnlineRoute, open: readonly Screen[], host: Host): Screen[] {
  const { online } = host.services
  if (route.to === 'result') return [...open, new ResultScreen(host, route.recording, route.place)]
  if (!online) throw new ReplayError('This copy of Deadbolt has no online board.')
  switch (route.to) {
    case 'board':
      return [
        ...without(open, 'result', 'board', 'replay'),
        new BoardScreen(host, online, route.place, route.player),
      ]
    case 'join':
      return [...open, new JoinScreen(host, online, route.recording)]
    case 'online-name':
      return [...without(open, 'join'), new OnlineNameScreen(host, online, route)]
    case 'online':
      return [...open, new OnlineSettingsScreen(host, online)]
  }
}
