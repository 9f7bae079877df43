import { EventEmitter } from 'node:events'
import { createRequire } from 'node:module'

export interface PhaserClock {
  addEvent(config: { delay: number; loop: boolean; callback(): void }): unknown
  delayedCall(delay: number, callback: () => void): unknown
  preUpdate(): void
  update(time: number, delta: number): void
}

// Phaser's entry point needs a browser. Its clock does not, so it is loaded from Phaser's sources.
const fromPhaser = createRequire(createRequire(import.meta.url).resolve('phaser/package.json'))
const Clock: new (scene: unknown) => PhaserClock = fromPhaser('./src/time/Clock.js')

export function phaserClock(): PhaserClock {
  return new Clock({ sys: { events: new EventEmitter() } })
}
