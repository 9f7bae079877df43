import type { Input } from '@retro/rules'

export type Direction = 'up' | 'down' | 'left' | 'right'
export type Action = Direction | 'fire' | 'start' | 'pause' | 'back' | 'tap' | 'unplugged'
export type Device = 'keyboard' | 'pad' | 'touch'

/** One press of a key or button, or one tap, as the menus see it. */
export interface Press {
  action?: Action
  /** The key's position on the keyboard. */
  code?: string
  /** What the key types. */
  char?: string
  /** It was made by a finger or the mouse. */
  isTap?: boolean
  /** The id of the menu item that was tapped. */
  item?: string
  /** Where a replay's bar was tapped, from 0 to 1. */
  seek?: number
  /** Which pad was pressed and where, whether or not that means anything yet. */
  signal?: { pad: string; name: string }
}

/** What one device asks of one player. */
export interface Stick {
  dx: number
  dy: number
  fire: boolean
}

/** All that the devices did in one tick. */
export interface Frame {
  presses: readonly Press[]
  /** The one that was used last, for the hints on the screen. */
  device: Device
  /** How many are plugged in. */
  pads: number
  inputFor: (player: number, players: number) => Input
}

/** A device that can be read once a tick. */
export interface Source {
  /** Moves on to the next tick, and returns the presses since the last. */
  poll(): Press[]
  stickFor(player: number, players: number): Stick
  /** What is down now makes no more presses, though it still steers and fires. */
  endPresses(): void
}

export const AT_REST: Stick = { dx: 0, dy: 0, fire: false }
