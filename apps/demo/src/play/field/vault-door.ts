import type { VAULTS } from '../../art/vault.js'
import type { DrawContext } from '../../render/draw-context.js'
import { looped } from '../../render/motion.js'

/** `turn` counts frames of the wheel, and `open` is from 0 to 1 as the door rolls aside. */
export function drawVaultDoor(
  { paint }: DrawContext,
  art: typeof VAULTS.inWall,
  x: number,
  y: number,
  turn: number,
  open: number,
): void {
  const doorX = x - open * art.door.width * 0.9
  paint.picture(art.doorway, x, y)
  paint.picture(art.door, doorX, y)
  paint.picture(looped(art.wheel, turn, 1), doorX, y)
}
