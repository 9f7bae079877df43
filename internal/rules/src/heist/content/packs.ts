import type { HeistRobotKind } from './robots.js'

export interface Pack {
  /** The first floor that has it. There it is twice as common, so that each floor shows something new. */
  from: number
  robots: HeistRobotKind[]
}

/** The first thing met in a run, which is there to be shot. */
export const FIRST_PACK: Pack = { from: 1, robots: ['drone', 'drone', 'drone'] }

/** Robots come in these mixes. Most pair something that keeps you moving with something that punishes it. */
export const PACKS: Pack[] = [
  { from: 1, robots: ['drone', 'drone', 'drone', 'drone', 'drone', 'drone'] },
  { from: 1, robots: ['sentry', 'drone', 'drone', 'drone'] },
  { from: 1, robots: ['sentry', 'sentry', 'drone', 'drone'] },
  { from: 1, robots: ['gunner', 'drone', 'drone', 'sentry'] },
  { from: 2, robots: ['turret', 'drone', 'drone', 'drone'] },
  { from: 2, robots: ['lancer', 'sentry', 'drone', 'drone'] },
  { from: 2, robots: ['hunter', 'sentry', 'sentry'] },
  { from: 3, robots: ['splitter', 'splitter', 'drone'] },
  { from: 3, robots: ['hunter', 'hunter', 'gunner'] },
  { from: 3, robots: ['splitter', 'turret', 'sentry'] },
  { from: 4, robots: ['bulwark', 'lancer', 'drone', 'drone'] },
  { from: 4, robots: ['bulwark', 'gunner', 'sentry'] },
  { from: 5, robots: ['turret', 'turret', 'hunter', 'hunter'] },
  { from: 5, robots: ['gunner', 'gunner', 'splitter', 'drone', 'drone'] },
  { from: 6, robots: ['lancer', 'lancer', 'bulwark', 'hunter'] },
  { from: 7, robots: ['hunter', 'hunter', 'hunter', 'splitter', 'gunner'] },
  { from: 8, robots: ['bulwark', 'bulwark', 'turret', 'lancer', 'gunner'] },
]
