/** Everything that can be picked up, and its points. `key` opens the vault, and the coloured keys the Archive's doors. */
export const PICKUP_POINTS = {
  coin: 20,
  gem: 150,
  cash: 400,
  life: 0,
  key: 250,
  'red-key': 100,
  'blue-key': 100,
}

export type PickupKind = keyof typeof PICKUP_POINTS

export const PICKUP_KINDS = Object.keys(PICKUP_POINTS) as PickupKind[]

export type KeyKind = Extract<PickupKind, `${string}key`>

export function isKey(kind: PickupKind): kind is KeyKind {
  return kind.endsWith('key')
}
