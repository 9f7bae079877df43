import { call, expectDamageRefused, testTimeLaws, times } from '@retro/core/testing/time-laws'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { Combo } from '../src/index.js'

const points = [200, 400, 800, 1600]
const view = ({ hits, points, remaining }) => ({ hits, points, remaining })

testTimeLaws({
  setups: times(1, 2000),
  create(window, onEnd) {
    const combo = new Combo({ points, window, onEnd })
    combo.hit()
    return combo
  },
  calls: fc.oneof({ weight: 4, arbitrary: call('hit') }, call('end'), call('rewind')),
  view,
  watched: view,
})

test('each hit earns more and opens the window again, and the end starts it afresh', () => {
  const onEnd = vi.fn()
  const ghosts = new Combo({ points, window: 6000, onEnd })
  const earned = Array.from({ length: 5 }, () => {
    ghosts.update(5999)
    return ghosts.hit()
  })
  expect([earned, view(ghosts)]).toEqual([[...points, 1600], { hits: 5, points: 4600, remaining: 6000 }])
  ghosts.update(6000)
  ghosts.end()
  expect([onEnd.mock.calls, ghosts.remaining, ghosts.hit()]).toEqual([[[{ hits: 5, points: 4600 }]], 0, 200])
})

test('with no window, only end() ends it', () => {
  const combo = new Combo({ points })
  combo.hit()
  combo.update(1e15)
  combo.restore(JSON.parse(JSON.stringify(combo.snapshot())))
  expect(view(combo)).toEqual({ hits: 1, points: 200, remaining: Infinity })
  combo.end()
  expect(combo.hits).toBe(0)
})

test('refuses bad arguments and damaged snapshots', () => {
  expect(() => new Combo({ points: [] })).toThrow('points.length must be 1 or more')
  expect(() => new Combo({ points, window: 0 })).toThrow(/^window must be/)
  const combo = new Combo({ points, window: 10 })
  expectDamageRefused(combo, combo.snapshot())
  expect(() => combo.restore({ ...combo.snapshot(), points: 200 })).toThrow('snapshot.points must be 0')
})
