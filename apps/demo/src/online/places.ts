import type { BoardName } from '@retro/rules'

/** Which board ranks each period. */
export const BOARD_OF = { day: 'daily', week: 'heist', all: 'heist' } as const satisfies Record<
  string,
  BoardName
>
export type Period = keyof typeof BOARD_OF
export const PERIODS = Object.keys(BOARD_OF) as Period[]

/** One list of ranks: the period that holds that UTC day. */
export interface Place {
  period: Period
  day: number
}

/** A player's row in it. */
export interface RowPlace extends Place {
  player: string
}

export function replayLink(address: string, { period, day, player }: RowPlace): string {
  return `${address}#watch=${period}-${day}-${player}`
}

export function isReplayLink(fragment: string): boolean {
  return fragment.startsWith('#watch=')
}

/** What follows the id is ignored, as a chat may take a full stop into a link. */
export function fromReplayLink(fragment: string): { place: Place; player: string } {
  const [, period, day, player] = /^#watch=(day|week|all)-(\d{1,6})-([0-9a-f]{32})/.exec(fragment) ?? []
  if (!player) throw new Error('The link has been cut short. Ask for it again.')
  return { place: { period: period as Period, day: Number(day) }, player }
}
