import type { Shades } from '../colours.js'

/** No robot is gold, green or sky blue: those are for loot and for the players. */
export const ROBOT_SHADES = {
  drone: { deep: 0x4a1f2b, dark: 0xa33d26, main: 0xf0752e, light: 0xffbd7a },
  sentry: { deep: 0x45122f, dark: 0xa82a45, main: 0xeb4d55, light: 0xffa894 },
  gunner: { deep: 0x2b1854, dark: 0x6f3ab8, main: 0xad6bf5, light: 0xd9a8ff },
  lancer: { deep: 0x38365e, dark: 0x8085b0, main: 0xd0d6ec, light: 0xffffff },
  hunter: { deep: 0x3d1240, dark: 0x8f1f73, main: 0xe0409e, light: 0xffa3d6 },
  turret: { deep: 0x2e2a2e, dark: 0x6e5e4a, main: 0xb09a70, light: 0xe8d9a8 },
  bulwark: { deep: 0x1a1c4d, dark: 0x3f4bad, main: 0x6f7df0, light: 0xb8c2ff },
  splitter: { deep: 0x2b3020, dark: 0x66701f, main: 0xaab82e, light: 0xe8f27a },
} satisfies Record<string, Shades>
