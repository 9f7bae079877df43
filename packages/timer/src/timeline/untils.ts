import { ASLEEP, type Playback } from './playback.js'

/** The events of a playback's untils. It knows which are waiting, so a frame costs nothing for the others. */
export class Untils {
  readonly #playback: Playback
  readonly #events: number[] = []
  /** Every one that is asleep, and any that has since been passed or rewound. */
  #sleepers: number[] = []

  constructor(playback: Playback) {
    this.#playback = playback
  }

  add(event: number): void {
    this.#events.push(event)
  }

  sleep(event: number): void {
    this.#playback.schedule(event, ASLEEP)
    this.#sleepers.push(event)
  }

  /** Makes each one that is waiting ask again. */
  wake(): void {
    for (let event = this.#sleepers.pop(); event !== undefined; event = this.#sleepers.pop()) {
      if (this.#playback.dues[event] === ASLEEP) this.#playback.schedule(event)
    }
  }

  /** After the playback is restored, any of them may be asleep. */
  restore(): void {
    this.#sleepers = [...this.#events]
  }
}
