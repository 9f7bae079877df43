import { fileURLToPath } from 'node:url'
import { BEGINNER, HEIST_RULES, playOut, recordingOf, verifyReplay } from '@retro/rules'
import { expect, onTestFinished } from 'vitest'
import { numberOf } from '../../../internal/rules/src/replay/rule-sets.js'
import { inputsOf } from '../../../internal/rules/testing/inputs-of.js'
import { runToEnd } from '../../../packages/server/testing/program.js'
import { readerOf, scratch, serveInTest } from '../../../packages/server/testing/serving.js'
import { BOARDS_FILE } from '../src/hosting.js'
import { Player } from '../testing/player.js'
import { BARE_GAME, MAIN, spawnServer } from '../testing/server-process.js'

export { scratch }

export const { read, namesOn } = readerOf('heist')

export const serveHere = (options) => serveInTest(BOARDS_FILE, options)

export async function serveApart(env) {
  const server = await spawnServer([], { DEADBOLT_GAME: BARE_GAME, ...env })
  onTestFinished(async () => void (await server.end()))
  return server
}

export const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url))

export const command = (env, ...args) => runToEnd([MAIN, ...args], env)

/** The fixtures are a released server's, with a run by ADA and a ban on BO. */
export async function expectReleasedBoard(env) {
  const [{ url }, bans] = await Promise.all([serveApart(env), command(env, 'bans')])
  expect(bans.output).toMatch(/^1 banned\n.* BO\n$/)
  const [{ player }] = (await read(url, 'top')).entries
  const { entry } = await read(url, 'get', { player })
  expect([entry.name, ...verifyReplay(JSON.stringify(entry.data)).scores]).toEqual(['ADA', entry.score])
  const cy = new Player('CY')
  expect((await cy.submit(url, cy.run())).standings.all.total).toBe(2)
}

/** A run that is given up at its first tick. */
export const givenUp = ({ id }, game) =>
  recordingOf(
    playOut({
      rules: HEIST_RULES,
      seed: 'any',
      player: id,
      skills: [BEGINNER],
      until: () => true,
      ...game,
    }),
  )

export const idleFor = (minutes) => `a${(minutes * 3600).toString(36).toUpperCase()}`

/** A one-player heist, with a letter for each tick. */
export function inFormat1(recording) {
  const { rules, seed, player, scores, wave } = recording
  const track = inputsOf(recording)
    .map(([{ code }]) => String.fromCharCode(97 + code))
    .join('')
  return {
    format: 'deadbolt-replay',
    version: 1,
    rules: Number(numberOf(rules)),
    seed,
    options: { players: 1, player },
    scores,
    wave,
    inputs: [track],
  }
}
