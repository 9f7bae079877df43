export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b)
  return sorted[sorted.length >> 1]
}

type Eventually<Value> = Value | Promise<Value>

/** Does its set-up, untimed, and returns the work to time. */
export type Contender<Result> = () => Eventually<() => Eventually<Result>>

export interface Race<Ours, Peer> {
  ours: Contender<Ours>
  peer: Contender<Peer>
  /** Throws unless both did the work properly. Untimed. */
  check(ours: Ours, peer: Peer): void
  rounds?: number
}

type Round = Record<'ours' | 'peer', number>

export interface RaceResult {
  oursMs: number
  peerMs: number
  /** The median, over the rounds, of the peer's time divided by ours. */
  ratio: number
}

const WARM_UP_ROUNDS = 2

export async function time<Result>(contender: Contender<Result>): Promise<{ ms: number; result: Result }> {
  const work = await contender()
  // Nobody pays for the other's garbage.
  globalThis.gc?.()
  const start = performance.now()
  const result = await work()
  return { ms: performance.now() - start, result }
}

/** The ms that it takes, in each of so many rounds. */
export async function timeRounds(rounds: number, contender: Contender<unknown>): Promise<number[]> {
  const times: number[] = []
  while (times.length < rounds) times.push((await time(contender)).ms)
  return times
}

/** Runs the two in turn, so that a busy or throttled machine slows both alike. */
export async function race<Ours, Peer>({
  ours,
  peer,
  check,
  rounds = 9,
}: Race<Ours, Peer>): Promise<RaceResult> {
  const times: Round[] = []
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const first = await time(ours)
    const second = await time(peer)
    check(first.result, second.result)
    if (round >= 0) times.push({ ours: first.ms, peer: second.ms })
  }
  return summarise(times)
}

function summarise(times: Round[]): RaceResult {
  return {
    oursMs: median(times.map((round) => round.ours)),
    peerMs: median(times.map((round) => round.peer)),
    ratio: median(times.map((round) => round.peer / round.ours)),
  }
}
