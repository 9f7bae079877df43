import { setTimeout } from 'node:timers/promises'
import { Caller } from './caller.js'

const CALLERS_OF_EACH_KIND = 4
const PAUSE_AFTER_REFUSAL_MS = 50

type Call = [route: string, sender: Caller, body: string]

/** How many answers had each route and status, such as "among 429". */
export type Answers = Record<string, number>

/** One caller who sends the costliest requests of each kind, as fast as they are taken. */
export class Flood {
  readonly answers: Answers = {}
  readonly #kinds: ((turn: number) => Call)[]

  /** It asks about the players of `ids`, and has `runners` of its own on one board, each with a valid and long run. */
  constructor(ids: string[], runners: { caller: Caller; score: number; data: unknown }[]) {
    const { board } = runners[0].caller
    const body = (fields: object): string => JSON.stringify({ board, name: 'FLOOD', score: 0, ...fields })
    const runs = runners.map(({ caller, ...fields }): Call => ['submit', caller, body(fields)])
    const fromNewcomers = (route: string, text: string) => (): Call => [route, new Caller(), text]
    this.#kinds = [
      (turn) => runs[turn % runs.length],
      fromNewcomers('submit', body({ data: Array(80_000).fill({}) })),
      fromNewcomers('among', body({ players: ids.slice(0, 1000) })),
      fromNewcomers('top', body({ limit: 1000 })),
    ]
  }

  /** Goes on until the signal, which must come. */
  async send(url: string, signal: AbortSignal): Promise<void> {
    const keepCalling = async (kind: (turn: number) => Call, first: number): Promise<void> => {
      for (let turn = first; !signal.aborted; turn += CALLERS_OF_EACH_KIND) {
        const [route, { headers }, body] = kind(turn)
        const response = await fetch(`${url}api/${route}`, { method: 'POST', headers, body })
        await response.arrayBuffer()
        const answer = `${route} ${response.status}`
        this.answers[answer] = (this.answers[answer] ?? 0) + 1
        if ([429, 503].includes(response.status)) await setTimeout(PAUSE_AFTER_REFUSAL_MS)
      }
    }
    await Promise.all(
      this.#kinds.flatMap((kind) =>
        Array.from({ length: CALLERS_OF_EACH_KIND }, (_, first) => keepCalling(kind, first)),
      ),
    )
  }
}
