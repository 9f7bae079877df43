import { cpSync, mkdirSync, symlinkSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { memory, periodAt } from '@retro/highscores'
import { connect } from '@retro/highscores/client'
import { expect, onTestFinished, test } from 'vitest'
import { scratch } from '../../../../packages/server/testing/serving.js'
import { onMiniflare } from '../../../../tooling/test/hosts/on-miniflare.js'
import { flownRun } from '../support/rocks-run.js'

test('the Worker that wrangler.toml describes ranks a run of Rocks, and refuses a copy of it', async () => {
  const folder = scratch('examples')
  mkdirSync(folder)
  cpSync('rocks', join(folder, 'rocks'), {
    recursive: true,
    filter: (path) => !/data$|\.wrangler$/.test(path),
  })
  for (const name of ['dist', 'node_modules']) symlinkSync(resolve(name), join(folder, name))
  const server = await (await onMiniflare(join(folder, 'rocks')))()
  onTestFinished(async () => void (await server.end()))
  const [ada, bo] = await Promise.all(
    [0, 1].map(() =>
      connect({ url: `${server.url}api`, board: 'daily', storage: memory(), timeout: 60_000 }),
    ),
  )
  for (const client of [ada, bo]) onTestFinished(() => client.close())

  const today = periodAt('day')
  const data = flownRun({ seed: `daily-${today.number}`, player: ada.player, options: 'lance' })
  const { score, tieBreak } = data.result
  expect(await ada.submit({ name: 'ADA', score, data })).toMatchObject({
    standings: { day: { rank: 1, score } },
  })
  expect(await bo.submit({ name: 'BO', score, data: { ...data, player: bo.player } })).toMatchObject({
    status: 'refused',
  })
  expect(await bo.top({ at: today.startsAt })).toMatchObject({
    entries: [{ name: 'ADA', score, tieBreak, details: { ship: 'lance' } }],
    endsAt: today.endsAt,
  })
})
