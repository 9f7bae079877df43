/** `reload` and `range` are in steps, and `barrels` are angles from the nose. */
export const SHIPS = {
  dart: { reload: 7, range: 42, damage: 1, barrels: [0] },
  fan: { reload: 13, range: 34, damage: 1, barrels: [-0.14, 0, 0.14] },
  lance: { reload: 13, range: 60, damage: 4, barrels: [0] },
}

export type Ship = keyof typeof SHIPS

export const isShip = (value: unknown): value is Ship =>
  typeof value === 'string' && Object.hasOwn(SHIPS, value)
