/** The ways to play, in the title's order. */
export const MODE_NAMES = ['heist', 'classic'] as const
export type ModeName = (typeof MODE_NAMES)[number]
