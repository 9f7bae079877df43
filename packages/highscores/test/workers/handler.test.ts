import { startWorker } from '@retro/core/testing/start-worker'
import { expect, onTestFinished, test } from 'vitest'

test('the handler, the client and memoryRanks run in a Worker with no compatibility flag', async () => {
  const worker = await startWorker(new URL('handler-worker.ts', import.meta.url))
  onTestFinished(() => worker.dispose())
  const reply = await fetch(new URL('play', await worker.ready))
  expect(await reply.json()).toMatchObject({
    result: { status: 'ranked', standings: { day: { rank: 1, total: 2 } } },
    page: {
      entries: [{ name: 'Zoë 👾', score: 5, tieBreak: 8, details: { ship: 'wasp' } }],
      startsAt: Date.parse('2027-01-01T04:00+05:45'),
      endsAt: Date.parse('2027-01-02T04:00+05:45'),
    },
  })
})
