// The online screens are loaded when the first of them is opened.
import { ReplayError } from '@retro/replay'
import type { Host } from '../shell/host.js'
import { without } from '../shell/router.js'
import type { Screen } from '../shell/screen.js'
import { BoardScreen } from './board-screen.js'
import { JoinScreen } from './join-screen.js'
import { OnlineNameScreen } from './online-name-screen.js'
import type { OnlineRoute } from './online-route.js'
import { OnlineSettingsScreen } from './online-settings-screen.js'
import { type ResultNeeds, ResultScreen } from './result-screen.js'
import { RivalScreen } from './rival-screen.js'

/** The screens that are open after following one of their routes. */
export function openOnlineScreen(
  host: Host,
  needs: ResultNeeds,
  route: OnlineRoute,
  open: readonly Screen[],
): Screen[] {
  const { online } = needs
  if (route.to === 'result') return [...open, new ResultScreen(host, needs, route.recording, route.place)]
  if (!online) throw new ReplayError('other-rules', 'This copy of Deadbolt has no online board.')
  switch (route.to) {
    case 'board':
      return [
        ...without(open, 'result', 'board', 'rival', 'replay'),
        new BoardScreen(host, online, route.place, route.player),
      ]
    case 'rival':
      return [...open, new RivalScreen(host, route.rival, route.rank)]
    case 'join':
      return [...open, new JoinScreen(host, online, route.recording)]
    case 'online-name':
      return [...without(open, 'join'), new OnlineNameScreen(host, online, route)]
    case 'online':
      return [...open, new OnlineSettingsScreen(host, online)]
  }
}
