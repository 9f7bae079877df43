import { TICKS_PER_SECOND } from '@retro/rules'
import { FixedStep } from '@retro/timer'
import type { SoundEvent } from '../audio/notes.js'
import type { Frame } from '../input/press.js'
import type { App } from './app.js'

export interface Devices extends Frame {
  poll(): void
  endPresses(): void
}

export interface GameLoop {
  /** Turns a frame of any length, in milliseconds, into ticks of the game. */
  update(ms: number): void
  /** Hands a menu its presses without waiting for a frame. */
  answerMenu(): void
}

export function gameLoop(app: App, devices: Devices, play: (sounds: SoundEvent[]) => void): GameLoop {
  let screen = app.screen.name
  function tick(): void {
    devices.poll()
    play(app.tick(devices))
    // What is held over from one screen works no menu on the next.
    if (app.screen.name !== screen) devices.endPresses()
    screen = app.screen.name
  }
  const steps = new FixedStep({ hz: TICKS_PER_SECOND, onStep: tick })
  return {
    update: (ms) => steps.update(ms),
    answerMenu() {
      if (app.screen.menu) tick()
    },
  }
}
