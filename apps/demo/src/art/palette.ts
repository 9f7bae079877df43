import { rgb } from '@retro/timer'
/** Every ramp runs from dark to light, and leans to violet in shadow and to yellow in light. */
export const RAMP = {
  steel: [0x1c1a33, 0x2f2f52, 0x4a4f78, 0x717ca3, 0xa5b3cf, 0xe3ecf7],
  gold: [0x5c2a22, 0x9c501f, 0xe09324, 0xffd23f, 0xfff3b0],
  fire: [0x45203a, 0x9c1f3d, 0xf0432e, 0xff9a2e, 0xffe36e, 0xfffdf0],
  copper: [0x2e1626, 0x5e2429, 0x9c3d26, 0xd4682c, 0xf7a04d, 0xffdca0],
  wood: [0x281a26, 0x45282c, 0x6b3f33, 0x945f3d, 0xc08a52, 0xe6bb7a],
  leaf: [0x142e36, 0x1f5445, 0x37864c, 0x74c258, 0xc4ee86],
  ice: [0x182450, 0x21468a, 0x2a84c8, 0x4fd8f0, 0xc8fbff],
  smoke: [0x241d33, 0x3b324d, 0x5c5270, 0x8a819c],
} as const

export type Ramp = readonly number[]

export const OUTLINE = 0x0d0a1a
/** Kept for what can kill: robots' eyes, their shots, lasers and warnings. */
export const DANGER = 0xff2e55
export const DANGER_LIGHT = 0xffb8b0

/** Which colour each character of a drawing stands for. Any other character is clear. */
export type Palette = Readonly<Record<string, number>>

/** A ramp as a palette: a character for each of its colours. */
export function lettered(characters: string, ramp: Ramp): Palette {
  return Object.fromEntries([...characters].map((character, index) => [character, ramp[index]]))
}

/** What every drawing can use. `=`, `-`, `#` and `+` are its own colour, dark to light: white unless it is given one. */
export const COMMON: Palette = {
  ...lettered('123456', RAMP.steel),
  ...lettered('FHhgG', RAMP.gold),
  ...lettered('UVvwWX', RAMP.wood),
  ...lettered('LlneE', RAMP.leaf),
  ...lettered('IBbcC', RAMP.ice),
  ...lettered('qrR', [0x8c1538, DANGER, DANGER_LIGHT]),
  ...lettered('Ss', [0xd98a6c, 0xffcba4]),
  ...lettered('=-#+', [0x505050, 0x808080, 0xffffff, 0xffffff]),
  k: OUTLINE,
  o: 0xffffff,
}

/** The colour `share` of the way from one to another. */
export function mix(from: number, to: number, share: number): number {
  return rgb(to).mix(from, to, share)
}

/** The colour of a ramp nearest to a step, which may be a fraction or past either end. */
export function shade(ramp: Ramp, step: number): number {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.round(step)))]
}
