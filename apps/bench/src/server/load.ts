import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { get, type IncomingMessage } from 'node:http'
import { text } from 'node:stream/consumers'
import type { Recording } from '@retro/rules'
import type { Player } from 'server/testing/player'

/** Enough that no worker waits for work. */
const SUBMITTERS = 8
const READERS = 16

export interface Entrant {
  player: Player
  run: Recording
}

export interface Load {
  perSecond: number
  p99: number
}

/** Makes a request, and resolves to a check of its answer. */
type Call = (url: string, turn: number) => Promise<() => void>

/** Has each caller make one call after another. One whose server has gone turns to the first, within the same call. */
async function keepCalling(urls: string[], callers: number, seconds: number, call: Call): Promise<Load> {
  const times: number[] = []
  const start = performance.now()
  let turns = 0
  async function caller(url: string): Promise<void> {
    for (let began = start; began < start + seconds * 1000; began = performance.now()) {
      const turn = turns++
      const check = await call(url, turn).catch(() => {
        url = urls[0]
        return call(url, turn)
      })
      times.push(performance.now() - began)
      check()
    }
  }
  await Promise.all(Array.from({ length: callers }, (_, index) => caller(urls[index % urls.length])))
  return {
    perSecond: (times.length * 1000) / (performance.now() - start),
    p99: times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)],
  }
}

export function submit(urls: string[], entrants: Entrant[], seconds: number): Promise<Load> {
  const load = randomUUID()
  return keepCalling(urls, SUBMITTERS, seconds, async (url, turn) => {
    const { player, run } = entrants[turn % entrants.length]
    const { standings, error } = await player.submit(url, run, { id: `${load} ${turn}` })
    return () => assert.equal(standings?.all?.score, run.scores[0], error)
  })
}

/**
 * The top ten and the rows round a player, in turn, from many addresses.
 * Not by `fetch`, which would take more of the machine than the server.
 */
export function read(urls: string[], players: string[], seconds: number): Promise<Load> {
  return keepCalling(urls, READERS, seconds, async (url, turn) => {
    const route = turn % 2 ? 'top?' : `around?player=${players[turn % players.length]}&`
    const headers = { 'x-forwarded-for': `10.0.${(turn >> 8) % 256}.${turn % 256}` }
    const [response] = (await once(get(`${url}api/${route}board=heist`, { headers }), 'response')) as [
      IncomingMessage,
    ]
    const body = await text(response)
    return () => assert(JSON.parse(body).entries.length > 5)
  })
}
