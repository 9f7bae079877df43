import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { Player } from '../testing/player.js'
import { command, namesOn, read, scratch } from './support.js'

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
