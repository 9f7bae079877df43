import type { Recording } from '@retro/rules'
import type { Frame } from '../input/press.js'
import { NameEntry } from '../menus/name-entry.js'
import { drawTriumph } from '../render/backdrops.js'
import type { DrawContext } from '../render/draw-context.js'
import type { Host } from '../shell/host.js'
import type { Route } from '../shell/route.js'
import { handlePresses, type Screen } from '../shell/screen.js'
import type { Line, Sheet } from '../shell/sheet.js'
import type { Online } from './online.js'

interface Purpose {
  /** The player has just said yes to the board. */
  joins?: boolean
  /** The one run that goes online under the name. */
  recording?: Recording
}

/** Takes the name to show online. Finishing it is what agrees to that: leaving while it saves undoes nothing. */
export class OnlineNameScreen implements Screen {
  readonly name = 'online-name'
  readonly #host: Host
  readonly #online: Online
  readonly #purpose: Purpose
  #entry: NameEntry
  #prompt: Line = { text: 'EVERYONE WILL SEE IT.' }

  constructor(host: Host, online: Online, purpose: Purpose) {
    this.#host = host
    this.#online = online
    this.#purpose = purpose
    this.#entry = new NameEntry(host, online.membership.name || host.settings.names[0])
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
      if (this.#entry.picker.done) void this.#take(this.#entry.picker.value)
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

  async #take(name: string): Promise<void> {
    const problem = this.#online.membership.obstacleTo(name) ?? (await this.#ask(name))
    if (!problem) return this.#host.go({ to: 'back' }, this)
    this.#prompt = { text: problem, tone: 'red' }
    this.#entry = new NameEntry(this.#host, name)
  }

  #ask(name: string): Promise<string | undefined> {
    const { joins = false, recording } = this.#purpose
    const refusal = this.#online.membership.takeName(name, joins)
    if (recording) this.#online.offer(recording)
    return refusal
  }
}
