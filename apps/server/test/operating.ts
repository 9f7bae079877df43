import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { verifyReplay } from '@retro/rules'
import { expect } from 'vitest'
import { Player } from '../testing/player.js'
import { command, namesOn, read, scratch, serveApart } from './support.js'

/** An operator's day beside a running server, whichever database `env` names. `emptyEnv` names a new one. */
export async function operate(url, env, emptyEnv) {
  const [ada, bo, cy] = ['ADA', 'BO', 'CY'].map((name) => new Player(name))
  const [backup, cutShort] = [scratch('backup'), scratch('cut-short')]
  const board = async (...args) => (await command(env, ...args)).output
  for (const player of [ada, bo]) await player.submit(url, player.run())

  expect(await board('ban', bo.id)).toMatch('Removed the scores of BO')
  expect(await bo.submit(url, bo.run())).toMatchObject({
    status: 403,
    error: 'You are banned from the board.',
  })
  expect(await board('backup', backup)).toMatch('Backed up')
  const before = await read(url, 'get', { player: ada.id })

  await Promise.all([board('unban', bo.id), board('remove', ada.id), cy.submit(url, cy.run())])
  await bo.submit(url, bo.run())
  writeFileSync(cutShort, readFileSync(backup).subarray(0, -100))
  const [again, unforced, damaged, elsewhere] = await Promise.all([
    command(env, 'backup', backup),
    command(env, 'restore', backup),
    command(env, 'restore', cutShort, '--replace'),
    command(emptyEnv, 'restore', backup),
  ])
  expect(again).toEqual({ code: 1, output: expect.stringMatching('exists already') })
  expect(unforced).toEqual({ code: 1, output: expect.stringMatching('add --replace') })
  expect([damaged.code, elsewhere.code]).toEqual([1, 0])
  expect((await namesOn(url)).sort()).toEqual(['BO', 'CY'])

  const [, top, bans] = await Promise.all([
    board('restore', backup, '--replace'),
    command(emptyEnv, 'top'),
    command(emptyEnv, 'bans'),
  ])
  expect(top.output).toMatch(new RegExp(`1  ${ada.id} +${before.entry.score}  ADA`))
  expect(bans.output).toMatch(`${bo.id}  BO`)
  expect(await read(url, 'get', { player: ada.id })).toEqual(before)
  expect((await bo.submit(url, bo.run())).status).toBe(403)
  expect((await cy.submit(url, cy.run())).standings.all.total).toBe(2)
}

/** The fixture is a released server's backup, with a run by ADA and a ban on BO. */
export async function restoreReleased(kind, env) {
  const backup = fileURLToPath(new URL(`fixtures/backup-1.${kind}`, import.meta.url))
  expect((await command(env, 'restore', backup)).output).toMatch('Restored')
  const [{ url }, bans] = await Promise.all([serveApart(env), command(env, 'bans')])
  expect(bans.output).toMatch(/^1 banned\n.* BO\n$/)
  const [{ player }] = (await read(url, 'top')).entries
  const { entry } = await read(url, 'get', { player })
  expect([entry.name, ...verifyReplay(JSON.stringify(entry.data)).scores]).toEqual(['ADA', entry.score])
  const cy = new Player('CY')
  expect((await cy.submit(url, cy.run())).standings.all.total).toBe(2)
}
