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

export type AsyncContender<Result> = () => Promise<() => Promise<Result>>

export interface AsyncRace<Ours, Peer> extends Omit<Race<Ours, Peer>, 'ours' | 'peer'> {
  ours: AsyncContender<Ours>
  peer: AsyncContender<Peer>
}

type Round = Record<'ours' | 'peer', number>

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
  const times: Round[] = []
  for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
    const first = time(ours)
    const second = time(peer)
    check(first.result, second.result)
    if (round >= 0) times.push({ ours: first.ms, peer: second.ms })
  }
  return summarise(times)
}

/** A `race` whose set-up and work are async. */
export async function raceAsync<Ours, Peer>(race: AsyncRace<Ours, Peer>): Promise<RaceResult> {
  const times: Round[] = []
  for (let round = -WARM_UP_ROUNDS; round < (race.rounds ?? 9); round++) {
    const first = await timeAsync(race.ours)
    const second = await timeAsync(race.peer)
    race.check(first.result, second.result)
    if (round >= 0) times.push({ ours: first.ms, peer: second.ms })
  }
  return summarise(times)
}

async function timeAsync<Result>(contender: AsyncContender<Result>): Promise<{ ms: number; result: Result }> {
  const work = await contender()
  globalThis.gc?.()
  const start = performance.now()
  const result = await work()
  return { ms: performance.now() - start, result }
}

function summarise(times: Round[]): RaceResult {
  return {
    oursMs: median(times.map((round) => round.ours)),
    peerMs: median(times.map((round) => round.peer)),
    ratio: median(times.map((round) => round.peer / round.ours)),
  }
}
