import { backupItem, openFileItem } from '../backup/opener.js'
import type { MenuItem } from '../menus/menu.js'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import type { Host } from '../shell/screen.js'
import { MAX_VOLUME } from '../storage/settings.js'

const ONLINE: MenuItem = { id: 'online', label: 'ONLINE', route: { to: 'online' } }

export class SettingsScreen extends MenuScreen {
  readonly name = 'settings'
  /** Over a paused game too, so that its level can be set by ear. */
  readonly music = { song: 'title' } as const

  constructor(host: Host) {
    super(host, 'Settings')
  }

  protected items(): MenuItem[] {
    const { host } = this
    return [
      this.#level('volume', 'VOLUME'),
      this.#level('music', 'MUSIC'),
      this.#switch('reducedMotion', 'MOTION'),
      this.#switch('reducedFlashing', 'FLASHING'),
      { id: 'keys', label: 'KEYS', route: { to: 'keys' }, startsGroup: true },
      { id: 'pad', label: 'GAMEPAD', route: { to: 'pad' } },
      { id: 'words', label: 'SPELLING LISTS', route: { to: 'lists' } },
      ...(host.services.online ? [ONLINE] : []),
      { ...backupItem(host), startsGroup: true },
      openFileItem(host),
      { ...BACK, startsGroup: true },
    ]
  }

  #level(id: 'volume' | 'music', label: string): MenuItem {
    const { settings } = this.host.services
    const level = settings.value[id]
    return {
      id,
      label,
      value: level === 0 ? 'OFF' : `${level}`,
      level: level / MAX_VOLUME,
      activate: () => settings.change({ [id]: (level + 1) % (MAX_VOLUME + 1) }),
      adjust: (step) => settings.change({ [id]: Math.max(0, Math.min(MAX_VOLUME, level + step)) }),
    }
  }

  #switch(id: 'reducedMotion' | 'reducedFlashing', label: string): MenuItem {
    const { settings } = this.host.services
    const flip = (): unknown => settings.change({ [id]: !settings.value[id] })
    return { id, label, value: settings.value[id] ? 'REDUCED' : 'FULL', activate: flip, adjust: flip }
  }
}
