import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { everyFrame } from '../src/index.js'

const requests = new Map()
const page = new EventTarget()

beforeEach(() => {
  let lastRequest = 0
  requests.clear()
  vi.stubGlobal('document', page)
  vi.stubGlobal('cancelAnimationFrame', (request) => requests.delete(request))
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requests.set(++lastRequest, callback)
    return lastRequest
  })
})
afterEach(() => {
  vi.unstubAllGlobals()
})

function paint(...moments) {
  for (const now of moments) {
    const callbacks = [...requests.values()]
    requests.clear()
    for (const callback of callbacks) callback(now)
  }
}

test('the first dt is 0, and hidden time does not count', () => {
  const dts = []
  const stop = everyFrame((dt) => dts.push(dt))
  paint(500, 516, 533)
  page.dispatchEvent(new Event('visibilitychange'))
  paint(9000, 9017)
  stop()
  paint(9033)
  expect(dts).toEqual([0, 16, 17, 0, 17])
})

test('stops from inside a frame', () => {
  const onFrame = vi.fn(() => stop())
  const stop = everyFrame(onFrame)
  paint(0, 16)
  expect(onFrame).toHaveBeenCalledTimes(1)
})

test('goes on after a frame throws', () => {
  const onFrame = vi.fn().mockImplementationOnce(() => {
    throw new Error('from a frame')
  })
  everyFrame(onFrame)
  expect(() => paint(0)).toThrow('from a frame')
  paint(16)
  expect(onFrame.mock.calls).toEqual([[0], [16]])
})

test('a bad argument starts nothing', () => {
  expect(() => everyFrame(undefined)).toThrow('onFrame must be a function, got undefined')
  expect(requests.size).toBe(0)
})
