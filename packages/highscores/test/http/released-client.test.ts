// The fixture holds what an earlier release's client stored while offline, and then sent to that release's handler.
import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { setUp, withoutNetwork } from './players.js'

const { url, player, time, records, exchanges } = JSON.parse(
  readFileSync(new URL('../fixtures/client-eccdfa7.json', import.meta.url), 'utf8'),
)

async function setUpThen() {
  const parts = await setUp({ allowRemove: true })
  withoutNetwork(parts.site)
  vi.setSystemTime(time)
  return parts
}

test('its requests get the answers that they got', async () => {
  const { site } = await setUpThen()
  expect(exchanges).toHaveLength(10)
  for (const { url, status, reply, ...init } of exchanges) {
    const answer = await site.handle(new Request(url, init))
    const { startsAt: _, endsAt: __, ...known } = await answer.json()
    expect([answer.status, known]).toEqual([status, reply])
  }
})

test.each([{ url }, { url: `${url}/v2`, movedFrom: url }])(
  'its player and queue open with %j, and a score that it has sent counts once',
  async (options) => {
    const { site, storage, open } = await setUpThen()
    for (const [key, text] of records) storage.put(key, text)
    await site.handle(new Request(exchanges[0].url, exchanges[0]))
    const online = await open(options)
    await online.flush()
    expect(await online.get(online.player)).toMatchObject({ player, name: 'ADA', score: 12 })
  },
)
