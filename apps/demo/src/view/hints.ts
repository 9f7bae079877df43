import { keyName } from '../platform/controls/key-map.js'
import type { Look } from './look.js'

const ARROWS = 'UP LEFT DOWN RIGHT'

function moveKeys({ keys }: Look, player: number): string {
  const { up, left, down, right } = keys[player]
  const names = [up, left, down, right].map(keyName)
  if (names.join(' ') === ARROWS) return 'ARROWS'
  return names.every((name) => name.length === 1) ? names.join('') : 'OWN KEYS'
}

/** How to move and how to fire, on the device in hand. A line has room for 30 characters. */
export function controlHints(look: Look, players: number): string[] {
  if (look.device === 'touch') return ['LEFT THUMB MOVES', 'RIGHT THUMB FIRES']
  if (look.device === 'pad') return ['STICK MOVES', 'ANY BUTTON FIRES']
  if (players === 1) return [`MOVE: ${moveKeys(look, 1)} OR ${moveKeys(look, 0)}`, 'FIRE: SPACE']
  return look.keys.map(
    ({ fire }, player) => `P${player + 1}: ${moveKeys(look, player)}, FIRE ${keyName(fire).slice(0, 9)}`,
  )
}
