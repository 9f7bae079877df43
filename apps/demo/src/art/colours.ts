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
  deep: number
  dark: number
  main: number
  light: number
}

export const PLAYER_SHADES: Shades[] = [
  { deep: 0x11544f, dark: 0x1fa36c, main: INK.green, light: 0xc9ffe0 },
  { deep: 0x22357f, dark: 0x2f78d6, main: 0x5cc2ff, light: 0xd2efff },
]

export const GHOST_SHADES: Shades = { deep: 0x55609e, dark: 0x8f9ce0, main: 0xc8d2ff, light: 0xf4f6ff }

export const WARDEN_SHADES: Shades = { deep: 0x5e2429, dark: 0xa8452a, main: 0xf0822e, light: 0xffd08f }

const WALL_SHADES: Shades[] = [
  { deep: 0x161a5e, dark: 0x1f2ba8, main: 0x4a6bff, light: 0xc4d4ff },
  { deep: 0x0c3344, dark: 0x0b6068, main: 0x19b8b8, light: 0xb8fff6 },
  { deep: 0x42143f, dark: 0x82195f, main: 0xe0409e, light: 0xffc6ea },
  { deep: 0x20361c, dark: 0x4a6612, main: 0x94c42a, light: 0xecffb0 },
  { deep: 0x481c1f, dark: 0x8c3212, main: 0xe86a2a, light: 0xffd9b0 },
]

export function wallShades(wave: number): Shades {
  return WALL_SHADES[(wave - 1) % WALL_SHADES.length]
}
