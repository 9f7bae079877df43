import { TICK_MS, TICKS_PER_SECOND } from '@retro/deadbolt'
import { FixedStep } from '@retro/timer'
import type { Frame } from '../platform/controls/press.js'
import type { SoundEvent } from '../platform/sound/notes.js'
import type { App } from './app.js'

export interface Devices extends Frame {
  poll(): void
  release(): void
}

/** Turns frames of any length into ticks of the game. */
export function gameLoop(app: App, devices: Devices, play: (sounds: SoundEvent[]) => void): FixedStep {
  let screen = app.scene.screen
  const loop = new FixedStep({
    hz: TICKS_PER_SECOND,
    onStep() {
      devices.poll()
      play(app.tick(devices))
      // What is held over from one screen does nothing on the next.
      if (app.scene.screen !== screen) devices.release()
      screen = app.scene.screen
    },
  })
  // Half a tick out of phase, so that jitter in a 60 Hz display's timing never makes a frame miss its tick.
  loop.update(TICK_MS / 2)
  return loop
}
