import type { Frame } from '../platform/controls/press.js'
import { MAX_VOLUME } from '../platform/storage/settings.js'
import type { DrawContext } from '../view/draw-context.js'
import { drawMenuPage } from '../view/widgets/menu.js'
import { Menu, type MenuItem } from './parts/menu.js'
import { exportScores, importScores } from './parts/score-files.js'
import type { Route } from './router.js'
import { type Host, handlePresses, type Screen } from './shell/screen.js'

export class SettingsScreen implements Screen {
  readonly name = 'settings'
  readonly menu: Menu
  readonly #host: Host

  constructor(host: Host) {
    this.#host = host
    this.menu = new Menu(host, () => this.#items())
  }

  get summary(): string {
    return `Settings. ${this.menu.summary}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) =>
      press.action === 'back' ? { to: 'back' } : this.menu.handle(press),
    )
  }

  draw(context: DrawContext): void {
    drawMenuPage(context.paint, 'SETTINGS', this.menu)
  }

  #items(): MenuItem[] {
    const host = this.#host
    const { settings, shelf, files, wordListForm } = host.services
    const { volume } = settings.value
    const { inUse, words } = shelf.own
    return [
      {
        id: 'volume',
        label: 'VOLUME',
        value: volume === 0 ? 'OFF' : `${volume}`,
        activate: () => settings.change({ volume: (volume + 1) % (MAX_VOLUME + 1) }),
        adjust: (step) => settings.change({ volume: Math.max(0, Math.min(MAX_VOLUME, volume + step)) }),
      },
      this.#switch('reducedMotion', 'MOTION'),
      this.#switch('reducedFlashing', 'FLASHING'),
      { id: 'keys', label: 'KEYS', route: { to: 'keys' } },
      {
        id: 'words',
        label: 'SPELLING LIST',
        value: inUse ? `${words.length} WORDS` : 'BUILT IN',
        activate: () => wordListForm.open(),
      },
      { id: 'export', label: 'EXPORT SCORES', activate: () => exportScores(host) },
      {
        id: 'import',
        label: 'IMPORT SCORES',
        activate: () => files.choose((file) => importScores(host, file)),
      },
      { id: 'back', label: 'BACK', route: { to: 'back' } },
    ]
  }

  #switch(id: 'reducedMotion' | 'reducedFlashing', label: string): MenuItem {
    const { settings } = this.#host.services
    const flip = (): unknown => settings.change({ [id]: !settings.value[id] })
    return { id, label, value: settings.value[id] ? 'REDUCED' : 'FULL', activate: flip, adjust: flip }
  }
}
