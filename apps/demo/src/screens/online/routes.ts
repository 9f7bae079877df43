// The online screens are loaded when the first of them is opened.
import { type Recording, ReplayError } from '@retro/rules'
import type { Place } from '../../platform/online/places.js'
import { type Host, type Screen, without } from '../shell/screen.js'
import { BoardScreen } from './board.js'
import { JoinScreen } from './join.js'
import { OnlineNameScreen } from './name.js'
import { OnlineSettingsScreen } from './online-settings.js'
import { ResultScreen } from './result.js'

export type OnlineRoute =
  | { to: 'result'; recording: Recording }
  /** With `player`, it goes straight on to their replay. */
  | { to: 'board'; place: Place; player?: string }
  | { to: 'join' | 'online-name' | 'online' }

/** The screens that are open after following one of their routes. */
export function follow(route: OnlineRoute, open: readonly Screen[], host: Host): Screen[] {
  const { online } = host.services
  if (route.to === 'result') return [...open, new ResultScreen(host, route.recording)]
  if (!online) throw new ReplayError('This copy of Deadbolt has no online board.')
  switch (route.to) {
    case 'board':
      return [
        ...without(open, 'result', 'board', 'replay'),
        new BoardScreen(host, online, route.place, route.player),
      ]
    case 'join':
      return [...open, new JoinScreen(host, online)]
    case 'online-name':
      return [...without(open, 'join'), new OnlineNameScreen(host, online)]
    case 'online':
      return [...open, new OnlineSettingsScreen(host, online)]
  }
}
