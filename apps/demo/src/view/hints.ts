import { keyName } from '../platform/controls/key-map.js'
import type { DrawContext } from './draw-context.js'

const ARROWS = 'UP LEFT DOWN RIGHT'

function moveKeys({ keys }: DrawContext, player: number): string {
  const { up, left, down, right } = keys[player]
  const names = [up, left, down, right].map(keyName)
  if (names.join(' ') === ARROWS) return 'ARROWS'
  return names.every((name) => name.length === 1) ? names.join('') : 'OWN KEYS'
}

function keysHint(context: DrawContext, player: number): string {
  return `P${player + 1}: ${moveKeys(context, player)}, FIRE ${keyName(context.keys[player].fire).slice(0, 9)}`
}

/** How to move and how to fire, on the device in hand. A line has room for 30 characters. */
export function controlHints(context: DrawContext, players: number): string[] {
  const { device } = context
  if (players === 2) {
    if (device === 'keyboard') return [keysHint(context, 0), keysHint(context, 1)]
    return device === 'pad'
      ? ['A PAD EACH, OR', keysHint(context, 1)]
      : ['P1: THUMBS', 'P2 NEEDS A PAD OR KEYS']
  }
  if (device === 'touch') return ['LEFT THUMB MOVES', 'RIGHT THUMB FIRES']
  if (device === 'pad') return ['STICK MOVES', 'ANY BUTTON FIRES']
  return [`MOVE: ${[...new Set([moveKeys(context, 1), moveKeys(context, 0)])].join(' OR ')}`, 'FIRE: SPACE']
}
