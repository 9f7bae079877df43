import type { Playback, Recorder, RunOptions } from '@retro/rules'
import { onDemand } from '../platform/on-demand.js'
import type { ModeName } from '../platform/storage/mode-names.js'
import type { SavedRun } from '../platform/storage/saved-runs.js'
import type { Row, ScoreTable } from '../platform/storage/score-table.js'
import type { WordList } from '../spelling/word-list.js'
import type { MergePlan } from '../transfer/merge.js'
import { AskScreen, type Doubt } from './ask.js'
import { CodeScreen } from './code.js'
import { ConfirmScreen, type Question } from './confirm.js'
import { GameOverScreen } from './game-over.js'
import { ImportScreen } from './import.js'
import { KeysScreen } from './keys.js'
import { ListScreen } from './list.js'
import { LoadingScreen, resuming, verifying, type Work } from './loading.js'
import { NameScreen } from './name.js'
import type { OnlineRoute } from './online/routes.js'
import { PadScreen } from './pad.js'
import type { Outcome } from './parts/outcome.js'
import { PausedScreen } from './paused.js'
import { PlayScreen } from './play.js'
import { RenameScreen } from './rename.js'
import { ReplayScreen } from './replay.js'
import { RowScreen } from './row.js'
import { SavedGamesScreen } from './saved-games.js'
import { ScoresScreen } from './scores.js'
import { SettingsScreen } from './settings.js'
import { ShareScreen } from './share.js'
import { ShelfScreen } from './shelf.js'
import { type Host, type Screen, without } from './shell/screen.js'
import { TableScreen } from './table.js'
import { TablesScreen } from './tables.js'
import { TitleScreen } from './title.js'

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
