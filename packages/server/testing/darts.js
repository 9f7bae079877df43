import { defineRules } from '@retro/replay'

/** Three throws, each worth its aim. The quicker game wins a tie. */
export const darts = defineRules({
  name: 'darts 1',
  input: { throws: 'button', aim: [0, 60] },
  maxSteps: 432_000,
  start({ seed, options }) {
    const state = { score: 0, left: options?.darts ?? 3, steps: 0 }
    return {
      step({ throws, aim }) {
        state.steps++
        if (throws) Object.assign(state, { score: state.score + aim, left: state.left - 1 })
      },
      get result() {
        return state.left > 0 ? undefined : { score: state.score, tieBreak: state.steps, details: { seed } }
      },
    }
  },
})
