import { type Input, steer } from '@retro/rules'
import type { Gamepads } from './gamepads.js'
import type { Device, Frame, Press, Source } from './press.js'

/** Merges the devices into one input for each player, and one list of presses. */
export class Controls implements Frame {
  presses: Press[] = []
  device: Device
  readonly #sources: [Device, Source][]
  readonly #gamepads: Gamepads

  constructor(sources: Record<Device, Source> & { pad: Gamepads }, likeliest: Device) {
    this.#gamepads = sources.pad
    this.#sources = Object.entries(sources) as [Device, Source][]
    this.device = likeliest
  }

  get pads(): number {
    return this.#gamepads.count
  }

  /** Call it once a tick. */
  poll(): void {
    this.presses = []
    for (const [device, source] of this.#sources) {
      const presses = source.poll()
      // A mouse click is a tap too, but no reason to talk of thumbs.
      if (presses.length > 0 && (device !== 'touch' || 'touch' in document.body.dataset)) this.device = device
      this.presses.push(...presses)
    }
  }

  readonly inputFor = (player: number, players: number): Input => {
    const sticks = this.#sources.map(([, source]) => source.stickFor(player, players))
    const sum = (part: 'dx' | 'dy'): number => sticks.reduce((total, stick) => total + stick[part], 0)
    return steer(
      sum('dx'),
      sum('dy'),
      sticks.some(({ fire }) => fire),
    )
  }

  endPresses(): void {
    for (const [, source] of this.#sources) source.endPresses()
  }
}
