import { expect, test } from 'vitest'
import { addressReader } from '../src/address.js'
import { Player } from '../testing/player.js'
import { serveHere, spendAnHour } from './support.js'

const from = (address) => ({ 'x-forwarded-for': address })

test.each([
  [[], '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  [[], '::ffff:203.0.113.9', undefined, '203.0.113.9'],
  [[], '2001:db8:1:2ff:a:b:c:d', undefined, '2001:db8:1:200::/56'],
  [[], 'fe80::1%eth0', undefined, 'fe80::/56'],
  [['loopback'], '203.0.113.9', '198.51.100.1', '203.0.113.9'],
  [['loopback'], '::1', '192.0.2.1, 198.51.100.1', '198.51.100.1'],
  [['loopback', '10.0.0.0/8'], '127.0.0.1', '192.0.2.1, 198.51.100.1, 10.1.1.1', '198.51.100.1'],
  [['loopback'], '127.0.0.1', 'junk', 'unknown'],
])('behind %j, a request from %s for %s counts as %s', (proxies, remoteAddress, forwarded, key) => {
  expect(addressReader(proxies)({ socket: { remoteAddress }, headers: from(forwarded) })).toBe(key)
})

test('one pupil over their limit does not stop the class', async () => {
  const { url } = await serveHere({ playersPerAddress: 2 })
  const [ada, bo] = [new Player(), new Player('BO')]
  await spendAnHour(ada, [url])
  await spendAnHour(ada, [url])
  const { status, error, retryAfter } = await ada.submit(url, ada.run())
  expect([status, error]).toEqual([429, 'You have sent too many runs this hour.'])
  expect(retryAfter).toBeGreaterThan(3000)
  expect((await bo.submit(url, bo.run())).status).toBe(200)
})

test.each([
  [[], 429],
  [['loopback'], 200],
])('behind %j, a new player who names another address gets %i', async (trustProxy, status) => {
  const { url } = await serveHere({ playersPerAddress: 1, trustProxy })
  await spendAnHour(new Player(), [url], from('192.0.2.1'))
  expect((await new Player().post(url, 'rename', {}, from('192.0.2.1'))).error).toMatch('from this address')
  expect((await new Player().post(url, 'rename', {}, from('192.0.2.2'))).status).toBe(status)
})

test('reads are limited too, but not the health route', async () => {
  const { url } = await serveHere({ playersPerAddress: 1 })
  const replies = await Promise.all(Array.from({ length: 121 }, () => fetch(`${url}api/top?board=daily`)))
  expect(replies.filter(({ ok }) => !ok).map(({ status }) => status)).toEqual([429])
  expect((await fetch(`${url}api/health`)).status).toBe(200)
})
