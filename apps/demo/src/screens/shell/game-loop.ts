import { TICKS_PER_SECOND } from '@retro/rules'
import { FixedStep } from '@retro/timer'
import type { Frame } from '../../platform/controls/press.js'
import type { SoundEvent } from '../../platform/sound/notes.js'
import type { App } from './app.js'

export interface Devices extends Frame {
  poll(): void
  endPresses(): void
}

/** Turns frames of any length into ticks of the game. */
export function gameLoop(app: App, devices: Devices, play: (sounds: SoundEvent[]) => void): FixedStep {
  let screen = app.screen.name
  return new FixedStep({
    hz: TICKS_PER_SECOND,
    onStep() {
      devices.poll()
      play(app.tick(devices))
      // What is held over from one screen works no menu on the next.
      if (app.screen.name !== screen) devices.endPresses()
      screen = app.screen.name
    },
  })
}
