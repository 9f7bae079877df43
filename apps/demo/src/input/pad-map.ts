import type { Action } from './press.js'

/** What a player is asked to press, in turn, to set up a pad. */
export const PAD_CONTROLS = ['up', 'down', 'left', 'right', 'fire', 'start'] as const

/** The action of each signal. A signal is one way of pressing a pad: `button 3`, `axis 6+` or `hat up`. */
export type PadMap = Record<string, Action>

/** The standard mapping, and the hat that many other pads have for a d-pad. */
export const DEFAULT_PAD: PadMap = {
  'button 0': 'fire',
  'button 1': 'fire',
  'button 2': 'fire',
  'button 3': 'fire',
  // A finger can hold a shoulder button down for longer than a thumb can hold a face button.
  'button 5': 'fire',
  'button 7': 'fire',
  'button 8': 'back',
  'button 9': 'start',
  'button 12': 'up',
  'button 13': 'down',
  'button 14': 'left',
  'button 15': 'right',
  'hat up': 'up',
  'hat down': 'down',
  'hat left': 'left',
  'hat right': 'right',
}

const PUSHED = 0.6
/** A hat is one axis that goes from -1 to 1 clockwise from up, and rests beyond that. */
const HAT_AT_REST = 1.1
const HAT_WAYS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left']

/** Reads one pad's signals. It learns which axis is a hat by seeing it at rest. */
export function signalReader(): (gamepad: Pick<Gamepad, 'axes' | 'buttons'>) => string[] {
  const hats = new Set<number>()
  return ({ axes, buttons }) => [
    ...buttons.flatMap(({ pressed }, index) => (pressed ? [`button ${index}`] : [])),
    ...axes.flatMap((value, index) => {
      if (value > HAT_AT_REST) hats.add(index)
      if (!hats.has(index)) return Math.abs(value) > PUSHED ? [`axis ${index}${value < 0 ? '-' : '+'}`] : []
      const ways: string | undefined = HAT_WAYS[Math.round((value + 1) * 3.5)]
      return ways?.split(' ').map((way) => `hat ${way}`) ?? []
    }),
  ]
}
