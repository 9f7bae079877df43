import { px } from '../common/units.js'

export interface Skill {
  /** Ticks between decisions. */
  reaction: number
  /** The chance, at each decision, of noticing shots, robots and the Warden. */
  alertness: number
  /** The chance, at each decision, of walking on without looking. */
  lapses: number
  /** In Heist, the chance at each decision of standing to take things in, unless it sees danger. */
  hesitation: number
  /** How far off a robot may be and still seem lined up, in subpixels. */
  aimSlack: number
  /** Ticks spent on the lock before answering. */
  readingTime: number
  /** False makes straight for a door, shooting only what is close and passing loot by. */
  clearsRooms: boolean
}

export const EXPERT: Skill = {
  reaction: 4,
  alertness: 1,
  lapses: 0,
  hesitation: 0,
  aimSlack: px(4),
  readingTime: 90,
  clearsRooms: true,
}

export const RUNNER: Skill = { ...EXPERT, clearsRooms: false }

/** A model of a first game: a quarter of a second late, a wide aim, and an eye on the wrong thing. */
export const BEGINNER: Skill = {
  reaction: 15,
  alertness: 0.35,
  lapses: 0.15,
  hesitation: 0.25,
  aimSlack: px(9),
  readingTime: 300,
  clearsRooms: true,
}
