import { dayOfSeed } from '@retro/rules'
import { BACK, MenuScreen } from '../menus/menu-screen.js'
import { drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { MenuItem } from '../shell/menu-item.js'
import type { Rival } from '../shell/rivalry.js'
import type { Line, Sheet } from '../shell/sheet.js'
import { heistName } from './dates.js'
import { raceItems } from './race-items.js'

/** A run on the board, to race or to watch. */
export class RivalScreen extends MenuScreen {
  readonly name = 'rival'
  readonly #rival: Rival
  readonly #rank: number

  constructor(host: Host, rival: Rival, rank: number) {
    super(host, rival.name)
    this.#rival = rival
    this.#rank = rank
  }

  override sheet(): Sheet {
    const [score, ...lines] = this.lines()
    return { ...super.sheet(), scene: [score], lines }
  }

  draw(context: DrawContext): void {
    drawTriumph(context, 1)
  }

  protected override lines(): Line[] {
    const { scores, wave, seed } = this.#rival.recording
    return [
      { text: `${scores[0]}`, big: true },
      { text: `NUMBER ${this.#rank} · FLOOR ${wave}` },
      { text: heistName(dayOfSeed(seed)).toUpperCase(), tone: 'dim' },
    ]
  }

  protected items(): MenuItem[] {
    const { name, recording } = this.#rival
    return [
      ...raceItems(name, recording),
      { id: 'watch', label: 'WATCH REPLAY', route: { to: 'replay', recording, owner: name } },
      { ...BACK, label: 'ONLINE BOARD' },
    ]
  }
}
