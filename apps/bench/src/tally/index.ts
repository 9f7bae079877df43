import { Tally } from '@retro/tally'
import { type Contender, race } from '../measure.js'
import { report } from '../report.js'

const FEW = 3000
const MANY = 30_000

/** Builds a tally, records a kill of each type, and returns the kills in its result. */
function stage(count: number): Contender<number> {
  const types = Array.from({ length: count }, (_, index) => ({ id: `type ${index}`, points: 10 }))
  return () => () => {
    const tally = new Tally({ players: 2, types })
    for (const { id } of types) tally.record(0, id)
    return tally.result().kills[0]
  }
}

export function run(): void {
  const { oursMs, peerMs, ratio } = race({
    ours: stage(FEW),
    peer: stage(MANY),
    check(few, many) {
      if (few !== FEW || many !== MANY) throw new Error(`The tallies counted ${few} and ${many} kills`)
    },
  })
  report({
    work: 'a Tally built, filled and read',
    measured: `${oursMs.toFixed(1)} ms with 3,000 types, ${peerMs.toFixed(1)} ms with 30,000, ratio ${ratio.toFixed(1)}`,
    target: 'at most 20, for ten times the types',
    met: ratio <= 20,
  })
}
