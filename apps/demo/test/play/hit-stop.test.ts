import { IDLE, steer } from '@retro/rules'
import { expect, test } from 'vitest'
import { HitStop, REST_TICKS } from '../../src/play/hit-stop.js'

const [KILL, DEATH] = [{ type: 'robot-killed' }, { type: 'player-died' }]
const FIRE = steer(0, 0, true)
const hitStop = () => new HitStop({ [KILL.type]: 2, [DEATH.type]: 7 })

test.each([
  ['a tap of fire', IDLE, FIRE],
  ['a tap of the stick', IDLE, steer(1, -1)],
  ['letting go of fire, to turn', FIRE, IDLE],
])('%s inside a stop reaches the run, once', (_, usual, brief) => {
  const stop = hitStop()
  stop.pass([usual])
  stop.notice([KILL])
  const passed = [brief, usual, usual, usual].map((input) => stop.pass([input])?.[0])
  expect(passed).toEqual([undefined, undefined, brief, usual])
})

test('quick kills stop the picture once, and a death among them still does', () => {
  const stop = hitStop()
  let stopped = 0
  for (const event of [...Array(REST_TICKS - 1).fill(KILL), DEATH, KILL]) {
    while (!stop.pass([IDLE])) stopped++
    stop.notice([event])
  }
  expect(stopped).toBe(2 + 7)
})
