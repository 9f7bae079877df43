/** The length of the stage `vault`. */
export const VAULT_TICKS = 45
/** The lengths of the boss's poses `arriving` and `dying`. */
export const BOSS_ARRIVING_TICKS = 130
export const BOSS_DYING_TICKS = 120
