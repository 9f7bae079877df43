/** The word in the margin that teaches the game. Each is at most 30 characters. */
export const HINTS = {
  move: 'MOVE, AND FIND THE KEY',
  fire: 'FIRE AT THE ROBOTS',
  strafe: 'HOLD FIRE TO KEEP YOUR AIM',
  key: 'THE ARROW LEADS TO THE KEY',
  vault: 'NOW RUN TO THE VAULT DOOR',
  warden: 'THE WARDEN CANNOT BE KILLED',
  lasers: 'CROSS WHEN THE BEAM IS OFF',
  sparks: 'KEEP OFF WALLS THAT SPARK',
  doors: 'EACH DOOR HAS ITS OWN KEY',
  boss: 'NOW THE WARDEN CAN BE HURT',
}

export type HintId = keyof typeof HINTS
