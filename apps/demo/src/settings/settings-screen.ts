import type { IconName } from '../art/icons.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import { MAX_VOLUME } from '../storage/settings.js'

interface Needs {
  hasOnline: boolean
  /** Saving a backup, and opening a file. */
  fileItems: MenuItem[]
}

const ONLINE: MenuItem = { id: 'online', label: 'ONLINE', icon: 'cup', route: { to: 'online' } }

export class SettingsScreen extends MenuScreen {
  readonly name = 'settings'
  /** Over a paused game too, so that its level can be set by ear. */
  readonly music = { song: 'title' } as const

  readonly #needs: Needs

  constructor(host: Host, needs: Needs) {
    super(host, 'Settings')
    this.#needs = needs
  }

  protected items(): MenuItem[] {
    const { hasOnline, fileItems } = this.#needs
    return [
      this.#level('volume', 'VOLUME'),
      this.#level('music', 'MUSIC'),
      this.#switch('reducedMotion', 'MOTION', 'motion', ['FULL', 'REDUCED']),
      this.#switch('reducedFlashing', 'FLASHING', 'flash', ['FULL', 'REDUCED']),
      this.#switch('ghost', 'GHOST', 'ghost', ['OFF', 'ON']),
      { id: 'keys', label: 'KEYS', icon: 'keys', route: { to: 'keys' }, startsGroup: true },
      { id: 'pad', label: 'GAMEPAD', icon: 'pad', route: { to: 'pad' } },
      { id: 'words', label: 'SPELLING LISTS', icon: 'book', route: { to: 'lists' } },
      ...(hasOnline ? [ONLINE] : []),
      ...fileItems.map((item, index) => ({ ...item, startsGroup: index === 0 })),
      { ...BACK, startsGroup: true },
    ]
  }

  #level(id: 'volume' | 'music', label: string): MenuItem {
    const { host } = this
    const level = host.settings[id]
    return {
      id,
      label,
      icon: id,
      value: level === 0 ? 'OFF' : `${level}`,
      level: level / MAX_VOLUME,
      activate: () => host.changeSettings({ [id]: (level + 1) % (MAX_VOLUME + 1) }),
      adjust: (step) => host.changeSettings({ [id]: Math.max(0, Math.min(MAX_VOLUME, level + step)) }),
    }
  }

  #switch(
    id: 'reducedMotion' | 'reducedFlashing' | 'ghost',
    label: string,
    icon: IconName,
    [off, on]: string[],
  ): MenuItem {
    const { host } = this
    const flip = (): unknown => host.changeSettings({ [id]: !host.settings[id] })
    return { id, label, icon, value: host.settings[id] ? on : off, activate: flip, adjust: flip }
  }
}
