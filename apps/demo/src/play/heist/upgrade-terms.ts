import { levelOf, UPGRADES, type UpgradeId } from '@retro/rules'
import type { Term } from '../../shell/sheet.js'

/** An upgrade's name, with its level among those `held`, and what it does. */
export function upgradeTerm(id: UpgradeId, held: readonly UpgradeId[]): Term {
  const { name, description } = UPGRADES[id]
  const level = levelOf(held, id)
  return { name: level > 1 ? `${name} ${level}` : name, text: description, icon: id }
}

export function heldUpgrades(held: readonly UpgradeId[]): Term[] {
  return [...new Set(held)].map((id) => upgradeTerm(id, held))
}
