import { expect, onTestFinished, test, vi } from 'vitest'
import { pacer } from '../src/limits/pace.js'

test("a body waits only for the same address's earlier ones, by their size", async () => {
  vi.useFakeTimers({ now: 0 })
  onTestFinished(() => vi.useRealTimers())
  const pace = pacer()
  const admitted = [
    ['a', 204_800],
    ['a', 10],
    ['a', 20_480],
    ['a', 10],
    ['b', 204_800],
  ].map(([address, bytes]) => pace(address, bytes).then(Date.now))
  await vi.runAllTimersAsync()
  expect(await Promise.all(admitted)).toEqual([0, 100, 100, 110, 0])
})
