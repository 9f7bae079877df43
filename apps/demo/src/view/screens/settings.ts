import type { KeySettings } from '../../flow/key-settings.js'
import type { SettingsMenu } from '../../flow/settings-menu.js'
import type { Look } from '../look.js'
import type { ReadOnly } from '../read-only.js'
import { drawMenu } from '../widgets/menu.js'
import { drawPage } from '../widgets/panel.js'

export function drawSettings({ paint }: Look, { kind, menu }: ReadOnly<SettingsMenu | KeySettings>): void {
  drawPage(paint, kind === 'keys' ? 'KEYS' : 'SETTINGS')
  drawMenu(paint, menu, { y: 32, width: 236, pitch: Math.floor(180 / menu.items.length) })
}
