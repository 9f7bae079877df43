import { readFileSync, writeFileSync } from 'node:fs'
import { expect } from 'vitest'
import { command, namesOn, Player, read, scratch } from './support.js'

/** An operator's day beside a running server, whichever database `env` names. `emptyEnv` names a new one. */
export async function operate(url, env, emptyEnv) {
  const [ada, bo, cy] = ['ADA', 'BO', 'CY'].map((name) => new Player(name))
  const [backup, cutShort] = [scratch('backup'), scratch('cut-short')]
  const board = async (...args) => (await command(env, ...args)).output
  for (const player of [ada, bo]) await player.submit(url)

  expect(await board('ban', bo.id)).toMatch('Removed the scores of BO')
  expect(await bo.submit(url)).toMatchObject({
    status: 403,
    error: 'You are banned from the board.',
  })
  expect(await board('backup', backup)).toMatch('Backed up')
  const before = await read(url, 'get', { player: ada.id })

  await Promise.all([board('unban', bo.id), board('remove', ada.id), cy.submit(url)])
  await bo.submit(url)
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

  await bo.submit(url, { board: 'jam' })
  const rows = async () =>
    (await Promise.all([{}, { period: 'week' }, { board: 'jam' }].map((query) => namesOn(url, query)))).map(
      (names) => names.includes('BO'),
    )
  expect(await board('remove', bo.id, '--period', 'week')).toMatch('Removed the scores of BO')
  expect(await rows()).toEqual([true, false, true])
  expect(await board('remove', bo.id, '--board', 'mian')).toMatch('--board must be "main" or')
  await board('remove', bo.id, '--board', 'jam')
  expect(await rows()).toEqual([true, false, false])

  const [, top, bans] = await Promise.all([
    board('restore', backup, '--replace'),
    command(emptyEnv, 'top'),
    command(emptyEnv, 'bans'),
  ])
  expect(top.output).toMatch(new RegExp(`1  ${ada.id} +${before.entry.score}  ADA`))
  expect(bans.output).toMatch(`${bo.id}  BO`)
  expect(await read(url, 'get', { player: ada.id })).toEqual(before)
  expect((await bo.submit(url)).status).toBe(403)
  expect((await cy.submit(url)).standings.all.total).toBe(2)
}
