import type { UpgradeId } from '@retro/rules'
import type { IconName } from '../art/icons.js'
import type { Press } from '../input/press.js'
import type { ReadOnly } from '../render/read-only.js'
import type { MenuState } from './menu-item.js'

/** A colour of the style sheet. */
export type Tone = 'white' | 'dim' | 'gold' | 'red' | 'green' | 'blue'

export const PLAYER_TONES: readonly Tone[] = ['green', 'blue']

export interface Line {
  text: string
  tone?: Tone
  big?: boolean
  small?: boolean
}

/** A button that makes a press, and that keys and pads do not stop at. */
export interface Key extends Line {
  press: Press
  /** What a screen reader calls it, if not its text. */
  name?: string
  /** A second line. */
  detail?: string
  icon?: UpgradeId
  /** It is the one that is chosen. */
  isOn?: boolean
}

/** A name, and what it means or comes to. */
export interface Term {
  name: string
  text: string
  icon?: UpgradeId
}

export interface TableRow {
  cells: readonly string[]
  tone?: Tone
  marked?: boolean
  /** The id of the menu item that this row stands for. The menu then leaves it out. */
  item?: string
}

export interface Table {
  /** Each column's width in characters. The one of width 0 takes the rest, and is set to the left. */
  widths: number[]
  rows: TableRow[]
}

export interface QrCode {
  /** In squares, with the margin. */
  size: number
  /** The dark squares, as an SVG path. */
  path: string
}

/** What a screen puts in the page itself, where it can be any size, scroll and be touched. Top to bottom. */
export interface Sheet {
  /**
   * A `page` or a short `question` hides the picture. So does a game's `result`, whose menu comes before its figures.
   * A `part` lies over the picture's middle on a desktop, and next to it on a phone.
   */
  covers: 'page' | 'question' | 'result' | 'part'
  /** A large picture over a question. A page shows it only if it has room to spare. */
  emblem?: IconName
  heading?: Line
  /** On a touch screen, an arrow by the heading goes back, as the end of a long menu may be out of sight. */
  canLeave?: boolean
  /** Buttons side by side, of which one is on. */
  tabs?: Key[]
  /** The foot of the screen's picture, as much as there is room for, with these lines over it. */
  scene?: Line[]
  lines?: Line[]
  /** Figures side by side, each over its name. */
  tiles?: Term[]
  /** Icons in a row, with their names where there is room. */
  badges?: Term[]
  terms?: Term[]
  /** The letters of a name, and the one being changed. */
  slots?: { letters: readonly string[]; cursor: number; tone: Tone }
  qrCode?: QrCode
  /** Text in a box, to be selected and copied. */
  copyable?: string
  tables?: Table[]
  /** From 0 to 1. Moving it makes a press with `seek`. */
  slider?: number
  /** Groups of small buttons, side by side. */
  keys?: Key[][]
  /** Wide buttons, one above another. */
  choices?: Key[]
  /** Small print about the menu's items. */
  notes?: Line[]
  /** At the foot of a result, apart from it. */
  notices?: Line[]
  menu?: ReadOnly<MenuState>
}
