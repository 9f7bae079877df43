import { type Body, HEIGHT, WIDTH } from './space.js'

export interface Rock extends Body {
  id: number
  /** 0 is the smallest. */
  size: number
  health: number
}

export interface Shot extends Body {
  stepsLeft: number
}

/** All that changes in a game, but for its random numbers. */
export const firstState = () => ({
  steps: 0,
  score: 0,
  /** The step of the latest points. */
  scoredAt: 0,
  /** How many rocks were broken with no long gap. */
  chain: 0,
  lives: 3,
  wave: 0,
  rocksMade: 0,
  pilot: {
    x: WIDTH / 2,
    y: HEIGHT / 2,
    vx: 0,
    vy: 0,
    radius: 10,
    heading: 0,
    thrust: false,
    reload: 0,
    shield: 120,
  },
  rocks: [] as Rock[],
  shots: [] as Shot[],
})

export type State = ReturnType<typeof firstState>

export const copyState = (state: State): State => ({
  ...state,
  pilot: { ...state.pilot },
  rocks: state.rocks.map((rock) => ({ ...rock })),
  shots: state.shots.map((shot) => ({ ...shot })),
})
