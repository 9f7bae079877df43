import type { Playback, Recorder, RunOptions } from '@retro/rules'
import { AskScreen, type Doubt } from './backup/ask-screen.js'
import { ImportScreen } from './backup/import-screen.js'
import type { MergePlan } from './backup/merge.js'
import { ConfirmScreen, type Question } from './menus/confirm-screen.js'
import { LoadingScreen, resuming, verifying, type Work } from './menus/loading-screen.js'
import type { OnlineRoute } from './online/routes.js'
import { GameOverScreen } from './play/game-over-screen.js'
import { CodeScreen } from './play/lock/code-screen.js'
import { NameScreen } from './play/name-screen.js'
import type { Outcome } from './play/outcome.js'
import { PausedScreen } from './play/paused-screen.js'
import { PlayScreen } from './play/play-screen.js'
import { SavedGamesScreen } from './play/saved-games-screen.js'
import type { SavedRun } from './play/saved-runs.js'
import { ReplayScreen } from './replays/replay-screen.js'
import { ScoresScreen } from './scores/high-scores-screen.js'
import { RenameScreen } from './scores/rename-screen.js'
import { RowScreen } from './scores/row-screen.js'
import type { Row, ScoreTable } from './scores/score-table.js'
import { TableScreen } from './scores/table-screen.js'
import { TablesScreen } from './scores/tables-screen.js'
import { KeysScreen } from './settings/keys-screen.js'
import { PadScreen } from './settings/pad-screen.js'
import { SettingsScreen } from './settings/settings-screen.js'
import { onDemand } from './shell/on-demand.js'
import { type Host, type Screen, without } from './shell/screen.js'
import { ListScreen } from './spelling/list-screen.js'
import { ShareScreen } from './spelling/share-screen.js'
import { ShelfScreen } from './spelling/shelf-screen.js'
import type { WordList } from './spelling/word-list.js'
import type { ModeName } from './storage/mode-names.js'
import { TitleScreen } from './title/title-screen.js'

/** What `<body data-screen>` says. The title also shows as `demo` and `scores`, and play as `lock`, `tally` and `upgrade`. */
export type ScreenName =
  | 'title'
  | 'demo'
  | 'play'
  | 'lock'
  | 'tally'
  | 'upgrade'
  | 'loading'
  | 'name'
  | 'scores'
  | 'code'
  | 'paused'
  | 'settings'
  | 'replay'
  | 'confirm'
  | 'saved'
  | 'tables'
  | 'row'
  | 'rename'
  | 'ask'
  | 'import'
  | 'lists'
  | 'list'
  | 'share'
  | OnlineRoute['to']

/** A game to begin. Unless it says, it has the title's mode and a fresh seed. */
export interface NewGame extends Omit<RunOptions, 'seed' | 'attract' | 'player'> {
  mode?: ModeName
  seed?: string
}

/** Where a screen asks to go, with what the next one needs. */
export type Route =
  | { to: 'title' }
  | ({ to: 'play' } & NewGame)
  | { to: 'daily' }
  | OnlineRoute
  | { to: 'continue'; saved: SavedRun }
  | { to: 'resumed'; id: string; recorder: Recorder }
  | { to: 'code' }
  | { to: 'name'; outcome: Outcome; player: number }
  | { to: 'game-over'; outcome: Outcome }
  | { to: 'scores' }
  | { to: 'paused'; game: PlayScreen | CodeScreen }
  | { to: 'settings' }
  | { to: 'keys' }
  | { to: 'replay'; recording: unknown; owner?: string }
  | { to: 'verified'; playback: Playback; owner?: string }
  | { to: 'pad' }
  | { to: 'confirm'; question: Question }
  | { to: 'saved' }
  | { to: 'tables'; tables: ScoreTable[] }
  | { to: 'table'; table: ScoreTable }
  | { to: 'row' | 'rename'; table: ScoreTable; row: Row }
  | { to: 'ask'; doubt: Doubt }
  | { to: 'import'; plan: MergePlan }
  | { to: 'lists' }
  | { to: 'list'; id: string }
  | { to: 'share'; list: WordList }
  | { to: 'back'; steps?: number }

let onlineRoutes: typeof import('./online/routes.js') | undefined

/** The first time, nothing changes until the online screens have loaded. */
function followOnline(route: OnlineRoute, open: readonly Screen[], host: Host): Screen[] {
  if (onlineRoutes) return onlineRoutes.follow(route, open, host)
  onDemand(import('./online/routes.js')).then(
    (loaded) => {
      onlineRoutes = loaded
      host.go(route, open.at(-1))
    },
    (error: Error) => host.notify(error.message),
  )
  return [...open]
}

/** The screens that are open after following a route. The last one shows, and `back` returns to the one before. */
export function follow(route: Route, open: readonly Screen[], host: Host): Screen[] {
  const after = (work: Work): Screen[] => {
    const loading = new LoadingScreen(host, work)
    const next = loading.begin()
    return next ? follow(next, open, host) : [...without(open, 'loading'), loading]
  }
  // Game over may need them, and by then the server may be away.
  if (host.services.online && (route.to === 'play' || route.to === 'daily'))
    import('./online/routes.js').catch(() => {})
  switch (route.to) {
    case 'title':
      return [new TitleScreen(host)]
    case 'play':
      return [PlayScreen.start(host, route)]
    case 'daily':
      return [PlayScreen.start(host, { mode: 'heist', players: 1, seed: host.services.daily.seed })]
    case 'continue':
      return after(resuming(route.saved))
    case 'resumed': {
      const game = PlayScreen.resume(host, route.id, route.recorder)
      return [game, new PausedScreen(host, game)]
    }
    case 'code':
      return [new CodeScreen(host)]
    case 'name':
      return [new NameScreen(host, route.outcome, route.player)]
    case 'scores':
      return [new ScoresScreen(host)]
    case 'game-over': {
      const gameOver = [new GameOverScreen(host, route.outcome)]
      return host.services.online?.mustAskAbout(route.outcome.recording)
        ? followOnline({ to: 'join', recording: route.outcome.recording }, gameOver, host)
        : gameOver
    }
    case 'paused':
      return [...open, new PausedScreen(host, route.game)]
    case 'settings':
      return [...open, new SettingsScreen(host)]
    case 'keys':
      return [...open, new KeysScreen(host)]
    case 'pad':
      return [...open, new PadScreen(host)]
    case 'confirm':
      return [...open, new ConfirmScreen(host, route.question)]
    case 'saved':
      return [...open, new SavedGamesScreen(host)]
    case 'tables':
      return [...open, new TablesScreen(host, route.tables)]
    case 'table':
      return [...open, new TableScreen(host, route.table)]
    case 'row':
      return [...open, new RowScreen(host, route.table, route.row)]
    case 'rename':
      return [...open, new RenameScreen(host, route.table, route.row)]
    case 'ask':
      return [...without(open, 'ask', 'import'), new AskScreen(host, route.doubt)]
    case 'import':
      return [...without(open, 'ask', 'import'), new ImportScreen(host, route.plan)]
    case 'lists':
      return [...open, new ShelfScreen(host)]
    case 'list':
      return [...open, new ListScreen(host, route.id)]
    case 'share':
      return [...open, new ShareScreen(host, route.list)]
    case 'replay':
      return after(verifying(route.recording, route.owner))
    case 'verified':
      return [...without(open, 'replay', 'loading'), new ReplayScreen(host, route.playback, route.owner)]
    case 'back':
      return open.slice(0, -(route.steps ?? 1))
    default:
      return followOnline(route, open, host)
  }
}
