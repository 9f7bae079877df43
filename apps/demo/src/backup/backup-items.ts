import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Files } from '../storage/files.js'
import type { Persistence } from '../storage/persistence.js'
import { backupText, makeBackup } from './backup.js'
import type { Belongings } from './belongings.js'
import type { Opener } from './opener.js'

interface Needs extends Belongings {
  files: Files
  persistence: Persistence
}

/** The items that backups add to other features' menus. */
export class BackupItems {
  readonly save: MenuItem = {
    id: 'backup',
    label: 'SAVE A BACKUP',
    icon: 'disk',
    activate: () => this.#save(),
  }
  readonly openFile: MenuItem
  readonly #host: Host
  readonly #needs: Needs

  constructor(host: Host, needs: Needs, opener: Opener) {
    this.#host = host
    this.#needs = needs
    this.openFile = { id: 'open', label: 'OPEN A FILE', icon: 'folder', activate: () => opener.choose() }
  }

  /** A way out, where the browser will not promise to keep anything. */
  get offer(): MenuItem[] {
    const { persistence, modeTables } = this.#needs
    return persistence.needsBackup && modeTables[this.#host.settings.mode].canSave
      ? [{ ...this.save, note: 'BROWSERS CAN ERASE SAVES', isNotice: true }]
      : []
  }

  async #save(): Promise<void> {
    const { files, persistence } = this.#needs
    const { backup, isWhole } = await makeBackup(this.#needs)
    files.save(`deadbolt-backup-${new Date().toISOString().slice(0, 10)}.json`, backupText(backup))
    persistence.needsBackup = false
    const gap = isWhole ? '' : ' Storage is failing here, so it may lack older scores.'
    this.#host.notify(`The backup is in your downloads. To bring it back, use Settings, Open a file.${gap}`)
  }
}
