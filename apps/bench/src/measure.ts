export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b)
  return sorted[sorted.length >> 1]
}

/** Does its set-up, untimed, and returns the work to time. */
export type Contender<Result> = () => () => Result

export interface Race<Ours, Peer> {
  ours: Contender<Ours>
  peer: Contender<Peer>
  /** Throws unless both did the work properly. Untimed. */
  check(ours: Ours, peer: Peer): void
  rounds?: number
}

export interface RaceResult {
  oursMs: number
  peerMs: number
  /** The median, over the rounds, of the peer's time divided by ours. */
  ratio: number
}

const WARM_UP_ROUNDS = 2

export function time<Result>(contender: Contender<Result>): { ms: number; result: Result } {
  const work = contender()
  // Nobody pays for the other's garbage.
  globalThis.gc?.()
  const start = performance.now()
  const result = work()
  return { ms: performance.now() - start, result }
}

/** Runs the two in turn, so that a busy or throttled machine slows both alike. */
export function race<Ours, Peer>({ ours, peer, check, rounds = 9 }: Race<Ours, Peer>): RaceResult {
  const times: { ours: number; peer: number }[] = []
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const first = time(ours)
    const second = time(peer)
    check(first.result, second.result)
    if (round >= 0) times.push({ ours: first.ms, peer: second.ms })
  }
  return {
    oursMs: median(times.map((round) => round.ours)),
    peerMs: median(times.map((round) => round.peer)),
    ratio: median(times.map((round) => round.peer / round.ours)),
  }
}
