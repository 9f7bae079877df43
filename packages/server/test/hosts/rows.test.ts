import { expect, test } from 'vitest'
import { fillWithRivals } from '../crowd.js'
import { serveOnMiniflare } from '../on-miniflare.js'
import { command, Player, padded, read, scratch } from '../support.js'

const RIVALS = 10_000

// The guide works out from these how many players are free.
test('among 10,000 players on two periods, each request uses few rows', async () => {
  const { url, env, rows } = await serveOnMiniflare()
  const [here, backup] = [{ RETRO_DATABASE: scratch('board.db') }, scratch('backup')]
  await fillWithRivals(here.RETRO_DATABASE, RIVALS)
  await command(here, 'backup', backup)
  const players = Array.from({ length: 40 }, () => new Player())

  async function average(count, work) {
    const before = await rows()
    await work()
    const after = await rows()
    return { written: (after.written - before.written) / count, read: (after.read - before.read) / count }
  }
  const each = (request) => average(players.length, () => Promise.all(players.map(request)))
  const submit = (id, gain) =>
    each(async (player, index) =>
      expect((await player.submit(url, { id, score: index + gain, ...padded(100) })).status).toBe(200),
    )
  const costs = {
    restore: await average(RIVALS, async () => expect((await command(env, 'restore', backup)).code).toBe(0)),
    first: await submit('a', 0),
    better: await submit('b', 5),
    worse: await submit('c', 0),
    top: await each(() => read(url, 'top')),
    around: await each(({ id }) => read(url, 'around', { player: id })),
  }
  const mostWritten = { restore: 11, first: 18, better: 16, worse: 6, top: 0.5, around: 0.5 }
  for (const [request, { written, read }] of Object.entries(costs)) {
    expect(written, request).toBeLessThan(mostWritten[request])
    expect(read, request).toBeLessThan(150)
  }
})
