export const INK = {
  night: 0x080714,
  panel: 0x14122b,
  edge: 0x3d3a6b,
  dim: 0x9490c4,
  white: 0xf4f2ff,
  gold: 0xffd23f,
  rust: 0xb4531a,
  red: 0xff4d5e,
  green: 0x52f29b,
} as const

export interface Shades {
  dark: number
  main: number
  light: number
}

export const PLAYER_SHADES: Shades[] = [
  { dark: 0x168a5a, main: INK.green, light: 0xc9ffe0 },
  { dark: 0x2467c2, main: 0x5cc2ff, light: 0xd2efff },
]

export const WARDEN_SHADES: Shades = { dark: INK.rust, main: 0xff9a2e, light: 0xffe0a3 }

const WALL_SHADES: Shades[] = [
  { dark: 0x1f2ba8, main: 0x4a6bff, light: 0xc4d4ff },
  { dark: 0x0b6068, main: 0x19b8b8, light: 0xb8fff6 },
  { dark: 0x82195f, main: 0xe0409e, light: 0xffc6ea },
  { dark: 0x4a6612, main: 0x94c42a, light: 0xecffb0 },
  { dark: 0x8c3212, main: 0xe86a2a, light: 0xffd9b0 },
]

export function wallShades(wave: number): Shades {
  return WALL_SHADES[(wave - 1) % WALL_SHADES.length]
}
