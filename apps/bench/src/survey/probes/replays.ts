import { COUNTER_RULES, inputAt, record } from '../counter-game.js'
import { grows, listOf, type Probe, type Retro, same, times } from '../probe.js'

const MATHS = ['sin', 'cos', 'tan', 'atan2', 'hypot', 'exp', 'log', 'pow'] as const

export function replayProbes(retro: Retro): Probe[] {
  const rules = retro.defineRules(COUNTER_RULES)
  const recorded = (steps: number, length?: number): ReturnType<typeof record> => record(retro, steps, length)

  return [
    grows('Recorder: inputs that change at every step', 10_000, (steps) => () => recorded(steps)),
    same('Recorder: take the replay of a long run', 10_000, (steps) => {
      const run = recorded(steps)
      return () => run.replay()
    }),
    grows('Recorder.resume', 10_000, (steps) => {
      const replay = recorded(steps, steps + 1).replay()
      return () => retro.Recorder.resume(rules, replay)
    }),
    grows('replayOf', 10_000, (steps) => {
      const inputs = listOf(steps, inputAt)
      return () => retro.replayOf(rules, { seed: 1 }, inputs)
    }),
    grows('verify', 10_000, (steps) => {
      const replay = recorded(steps).replay()
      return () => retro.verify(rules, replay)
    }),
    grows('verify: a replay whose last bytes are damaged', 10_000, (steps) => {
      const replay = recorded(steps).replay()
      replay.inputs.aim += 'AA'
      return () => {
        try {
          retro.verify(rules, replay)
        } catch (error) {
          if (!(error instanceof retro.ReplayError)) throw error
        }
      }
    }),
    grows('Playback: scrub back through a whole run', 10_000, (steps) => {
      const playback = new retro.Playback(rules, recorded(steps).replay())
      return () => times(steps / 100, (back) => playback.seek(steps - back * 100))
    }),
    grows('checkRules', 200, (steps) => () => retro.checkRules(rules, { runs: 1, steps, options: steps })),
    grows('the portable maths', 1000, (calls) => () => {
      for (const name of MATHS) times(calls, (index) => retro[name](index * 0.37 + 0.1, 1.7))
    }),
  ]
}
