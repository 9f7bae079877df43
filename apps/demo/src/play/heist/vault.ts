import { VAULT_TICKS } from '@retro/rules'
import { easeInOutCubic } from '@retro/timer'
import { INK } from '../../art/colours.js'
import { GLOWS } from '../../art/light.js'
import { VAULT_HOUSING, VAULTS } from '../../art/vault.js'
import { drawGlint } from '../../render/bursts.js'
import type { DrawContext } from '../../render/draw-context.js'
import { arrival, pulse, toPixels } from '../../render/motion.js'
import { drawVaultDoor } from '../field/vault-door.js'
import type { Scene } from './scene.js'

const GLINT_TICKS = 90

/** Its lamps turn green for the key, and it rolls open in the stage `vault`. */
export function drawVault(context: DrawContext, { state }: Scene): void {
  const { paint } = context
  const { floor, keys, stage, stageSince, tick } = state
  const [x, foot] = toPixels(floor.vault)
  const y = foot - VAULT_HOUSING.height / 2
  const age = stage === 'floor' ? -1 : stage === 'vault' ? tick - stageSince : VAULT_TICKS
  const isReady = keys.includes('key') || age >= 0
  const open = arrival(context, age - VAULT_TICKS / 3, VAULT_TICKS / 2, easeInOutCubic)

  paint.picture(GLOWS.large, x, foot, {
    colour: INK.gold,
    alpha: 0.2 + open * 0.4 + (isReady ? pulse(context, tick, 50) * 0.15 : 0),
  })
  paint.picture(VAULT_HOUSING, x, y)
  for (const side of [-17, 15]) paint.rect(x + side, y - 2, 2, 5, isReady ? INK.green : INK.red)
  drawVaultDoor(context, VAULTS.inWall, x, y + 1, arrival(context, age, VAULT_TICKS / 2) * 16, open)
  drawGlint(context, { x: x - 10, y: y - 9, age: tick % GLINT_TICKS })
}
