import { keyName } from '../input/key-map.js'
import type { DrawContext } from './draw-context.js'

const ARROWS = 'ArrowUp ArrowLeft ArrowDown ArrowRight'
const LINE_LENGTH = 30
/** What fits between two scores in the strip under the room. */
const STRIP_LENGTH = 20
/** Two pieces for each player, and one for pausing. */
export const MAX_STRIP_HINTS = 5

function moveKeys({ keys }: DrawContext, player: number): string {
  const { up, left, down, right } = keys[player]
  const codes = [up, left, down, right]
  if (codes.join(' ') === ARROWS) return 'ARROWS'
  const names = codes.map(keyName)
  return names.every((name) => name.length === 1) ? names.join('') : 'OWN KEYS'
}

function keysHint(context: DrawContext, player: number): string {
  const [move, fire] = [moveKeys(context, player), keyName(context.keys[player].fire)]
  const hint = `P${player + 1}: ${move}, FIRE ${fire}`
  return hint.length > LINE_LENGTH ? `P${player + 1} FIRE: ${fire}` : hint
}

/** How to move, fire and pause, on the device in hand. The thumb controls have labels of their own. */
export function controlHints(context: DrawContext, players: number): string[] {
  const { device } = context
  if (device === 'touch') return players === 2 ? ['P1: THUMBS  P2: PAD'] : []
  if (device === 'pad')
    return [
      ...(players === 2 ? ['A PAD EACH, OR', keysHint(context, 1)] : ['STICK MOVES, BUTTONS FIRE']),
      'PAUSE: START',
    ]
  if (players === 2) return [keysHint(context, 0), keysHint(context, 1), 'PAUSE: P OR ESC']
  return [
    `MOVE: ${[...new Set([moveKeys(context, 1), moveKeys(context, 0)])].join(' OR ')}`,
    'FIRE: SPACE  PAUSE: P',
  ]
}

/** The same hints in pieces that leave the scores in sight. A piece says whose key it names. */
export function stripHints(context: DrawContext, players: number): string[] {
  return controlHints(context, players).flatMap((hint) =>
    hint.length > STRIP_LENGTH ? hint.replace(/^(P\d)(.*), FIRE/, '$1$2, $1 FIRE:').split(/, | {2}/) : hint,
  )
}

/** For a page that waits for the player. */
export function goOnHint({ device }: DrawContext): string {
  return { keyboard: 'PRESS ENTER TO GO ON', pad: 'PRESS FIRE TO GO ON', touch: 'TAP TO GO ON' }[device]
}
