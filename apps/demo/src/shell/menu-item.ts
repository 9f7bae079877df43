import type { IconName } from '../art/icons.js'
import type { Route } from './route.js'

export interface MenuItem {
  id: string
  label: string
  icon?: IconName
  /** Shown beside the label. */
  value?: string
  /** From 0 to 1: above 0, the value is shown as a meter. */
  level?: number
  /** Small print on its button. */
  note?: string
  /** It is set apart from the items above it. */
  startsGroup?: boolean
  /** On a result, it stands with the notices. */
  isNotice?: boolean
  /** What picking it does. */
  activate?(): void
  /** Where picking it leads. */
  route?: Route
  /** Left and right change its value. */
  adjust?(step: number): void
}

/** A menu as it shows. */
export interface MenuState {
  readonly items: MenuItem[]
  readonly selected: MenuItem
}
