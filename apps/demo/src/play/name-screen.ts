import type { Frame } from '../input/press.js'
import { NameEntry } from '../menus/name-entry.js'
import { drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { Route } from '../shell/route.js'
import type { Screen } from '../shell/screen.js'
import { PLAYER_TONES, type Sheet } from '../shell/sheet.js'
import { type Outcome, rankOf, routeAfter, rowId } from './outcome.js'

declare module '../shell/route.js' {
  interface Routes {
    name: { outcome: Outcome; player: number }
  }
}

/** Asks one player for a name. Their score is in the table already, so closing the tab here loses nothing. */
export class NameScreen implements Screen {
  readonly name = 'name'
  readonly outcome: Outcome
  readonly entry: NameEntry
  readonly #player: number
  readonly #rank: number | null
  readonly #host: Host
  #kept = false
  #age = 0

  constructor(host: Host, outcome: Outcome, player: number) {
    this.#host = host
    this.outcome = outcome
    this.#player = player
    this.#rank = rankOf(outcome, player)
    this.entry = new NameEntry(host, host.settings.names[player])
  }

  get summary(): string {
    if (this.entry.refused) return 'A name needs at least one letter.'
    return `New high score, ${this.outcome.scores[this.#player]}. Player ${this.#player + 1}, enter your name: ${this.entry.picker.value}`
  }

  tick(frame: Frame): Route | undefined {
    this.#age++
    if (this.#kept) return routeAfter(this.outcome, this.#player + 1)
    const { entry } = this
    if (entry.picker.done) return undefined
    for (const press of frame.presses) entry.handle(press)
    if (entry.picker.done) void this.#keep(entry.picker.value)
    return undefined
  }

  draw(context: DrawContext): void {
    drawTriumph(context, this.#player, this.#age)
  }

  sheet({ device }: DrawContext): Sheet {
    const { scores } = this.outcome
    const tone = PLAYER_TONES[this.#player]
    return {
      heading: { text: `NEW HIGH SCORE: #${this.#rank}` },
      scene: [{ text: `${scores[this.#player]}`, big: true }],
      ...this.entry.sheet(device, tone, [
        { text: scores.length > 1 ? `PLAYER ${this.#player + 1}, YOUR NAME?` : 'YOUR NAME?', tone },
      ]),
    }
  }

  async #keep(name: string): Promise<void> {
    await Promise.all([
      this.#host.changeSettings(({ names }) => ({
        names: names.map((old, player) => (player === this.#player ? name : old)),
      })),
      this.outcome.table.rename(rowId(this.outcome, this.#player), name),
    ])
    this.#kept = true
  }
}
