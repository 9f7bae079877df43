import { AskScreen } from './backup/ask-screen.js'
import { listFile } from './backup/backup.js'
import { BackupItems } from './backup/backup-items.js'
import { everyTable } from './backup/belongings.js'
import { ImportScreen } from './backup/import-screen.js'
import type { Opener } from './backup/opener.js'
import { ConfirmScreen } from './menus/confirm-screen.js'
import { LoadingScreen, type Work } from './menus/loading-screen.js'
import { onlineFollower, preloadOnlineScreens } from './online/follower.js'
import { GameOverScreen } from './play/game-over-screen.js'
import { CodeScreen } from './play/lock/code-screen.js'
import { NameScreen } from './play/name-screen.js'
import { PausedScreen } from './play/paused-screen.js'
import { PlayScreen } from './play/play-screen.js'
import { resuming } from './play/resuming.js'
import { SavedGamesScreen } from './play/saved-games-screen.js'
import { ReplayScreen } from './replays/replay-screen.js'
import { verifying } from './replays/verifying.js'
import { HighScoresScreen } from './scores/high-scores-screen.js'
import { RenameScreen } from './scores/rename-screen.js'
import { RowScreen } from './scores/row-screen.js'
import { TableScreen } from './scores/table-screen.js'
import { TablesScreen } from './scores/tables-screen.js'
import type { Services } from './services.js'
import { KeysScreen } from './settings/keys-screen.js'
import { PadScreen } from './settings/pad-screen.js'
import { SettingsScreen } from './settings/settings-screen.js'
import type { Host } from './shell/host.js'
import type { MenuItem } from './shell/menu-item.js'
import type { NewGame } from './shell/route.js'
import { follow, type Router, without } from './shell/router.js'
import type { Screen } from './shell/screen.js'
import { ListScreen } from './spelling/list-screen.js'
import { ShareScreen } from './spelling/share-screen.js'
import { ShelfScreen } from './spelling/shelf-screen.js'
import type { NewList } from './spelling/word-list.js'
import { TitleScreen } from './title/title-screen.js'

/** Joins each route to its screen, and hands that screen what it needs. */
export function routesFor(host: Host, services: Services, opener: Opener): Router {
  const { modeTables, savedRuns, shelf, daily, files, address } = services
  const backups = new BackupItems(host, services, opener)
  const offerBackup = (): MenuItem[] => backups.offer
  const edit = (list?: NewList): void => opener.listEditor.edit(list)
  const toOnline = onlineFollower(host, services)

  function after(work: Work, open: readonly Screen[]): Screen[] {
    const loading = new LoadingScreen(host, work)
    const next = loading.begin()
    return next ? follow(router, next, open) : [...without(open, 'loading'), loading]
  }

  function play(game: NewGame): Screen[] {
    if (services.online) preloadOnlineScreens()
    return [PlayScreen.start(host, services, game)]
  }

  const router: Router = {
    back: ({ steps = 1 }, open) => open.slice(0, -steps),
    confirm: ({ question }, open) => [...open, new ConfirmScreen(host, question)],
    title: () => [new TitleScreen(host, services)],

    play,
    daily: () => play({ mode: 'heist', players: 1, seed: daily.seed }),
    code: () => [new CodeScreen(host, { ...shelf.current, id: services.newId(), seed: services.newSeed() })],
    paused: ({ game }, open) => [...open, new PausedScreen(host, game)],
    saved: (_, open) => [...open, new SavedGamesScreen(host, savedRuns, modeTables)],
    continue: ({ saved }, open) => after(resuming(saved, host.settings.ghost ? services : undefined), open),
    resumed({ id, recorder, contest }) {
      const game = PlayScreen.resume(host, services, id, recorder, contest)
      return [game, new PausedScreen(host, game)]
    },
    name: ({ outcome, player }) => [new NameScreen(host, outcome, player)],
    'game-over'({ outcome }) {
      const { recording } = outcome
      const open = [new GameOverScreen(host, services, outcome, offerBackup)]
      return services.online?.mustAskAbout(recording) ? toOnline({ to: 'join', recording }, open) : open
    },

    'high-scores': () => [
      new HighScoresScreen(host, modeTables[host.settings.mode], {
        everyTable: () => everyTable(services),
        moreItems: [backups.openFile],
        boardDay: services.online && (() => daily.day),
      }),
    ],
    tables: ({ tables }, open) => [...open, new TablesScreen(host, tables)],
    table: ({ table }, open) => [...open, new TableScreen(host, table)],
    row: ({ table, row }, open) => [...open, new RowScreen(host, table, row)],
    rename: ({ table, row }, open) => [...open, new RenameScreen(host, table, row)],

    replay: ({ recording, owner }, open) => after(verifying(recording, owner), open),
    verified: (route, open) => [
      ...without(open, 'replay', 'loading'),
      new ReplayScreen(host, services, route),
    ],

    result: toOnline,
    board: toOnline,
    rival: toOnline,
    join: toOnline,
    'online-name': toOnline,
    online: toOnline,

    lists: (_, open) => [...open, new ShelfScreen(host, shelf, edit, offerBackup)],
    list: ({ id }, open) => [...open, new ListScreen(host, shelf, edit, id)],
    share: ({ list }, open) => [...open, new ShareScreen(host, { files, address, toFile: listFile }, list)],

    ask: ({ doubt }, open) => [...without(open, 'ask', 'import'), new AskScreen(host, doubt)],
    import: ({ plan }, open) => [...without(open, 'ask', 'import'), new ImportScreen(host, services, plan)],

    settings: (_, open) => [
      ...open,
      new SettingsScreen(host, {
        hasOnline: Boolean(services.online),
        fileItems: [backups.save, backups.openFile],
      }),
    ],
    keys: (_, open) => [...open, new KeysScreen(host)],
    pad: (_, open) => [...open, new PadScreen(host)],
  }
  return router
}
