import type { Frame } from '../../platform/controls/press.js'
import type { Online } from '../../platform/online/online.js'
import { reasonOf } from '../../platform/online/reason-of.js'
import type { DrawContext } from '../../view/draw-context.js'
import type { Line, Sheet } from '../../view/sheet/sheet.js'
import { drawTriumph } from '../../view/stages/backdrops.js'
import { NameEntry } from '../parts/name-entry.js'
import type { Route } from '../router.js'
import { type Host, handlePresses, type Screen } from '../shell/screen.js'
import { bestRuns } from './best-runs.js'

/** Takes the name to show online. Finishing it is what agrees to that. */
export class OnlineNameScreen implements Screen {
  readonly name = 'online-name'
  readonly #host: Host
  readonly #online: Online
  #entry: NameEntry
  #prompt: Line = { text: 'EVERYONE WILL SEE IT.' }

  constructor(host: Host, online: Online) {
    this.#host = host
    this.#online = online
    this.#entry = new NameEntry(host, online.consent.name || host.settings.names[0])
  }

  get summary(): string {
    return `${this.#prompt.text} Your online name: ${this.#entry.picker.value}`
  }

  tick(frame: Frame): Route | undefined {
    return handlePresses(frame, (press) => {
      // A pad's back button deletes a letter.
      if (press.action === 'back' && (press.code || press.isTap)) return { to: 'back' }
      if (this.#entry.picker.done) return undefined
      this.#entry.handle(press)
      if (this.#entry.picker.done) void this.#agree(this.#entry.picker.value)
      return undefined
    })
  }

  draw(context: DrawContext): void {
    drawTriumph(context, 0)
  }

  sheet({ device }: DrawContext): Sheet {
    return {
      heading: { text: 'YOUR ONLINE NAME' },
      canLeave: true,
      scene: [],
      ...this.#entry.sheet(device, 'blue', [this.#prompt]),
    }
  }

  async #agree(name: string): Promise<void> {
    try {
      await this.#online.agree(name, bestRuns(this.#host.services, this.#online.player))
      this.#host.go({ to: 'back' }, this)
    } catch (error) {
      this.#prompt = { text: reasonOf(error) ?? 'The server is away. Try later.', tone: 'red' }
      this.#entry = new NameEntry(this.#host, name)
    }
  }
}
