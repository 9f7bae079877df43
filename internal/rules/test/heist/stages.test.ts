import { describe, expect, test } from 'vitest'
import { choose, HeistRun, IDLE, QUIT, steer, TILE } from '../../src/index.js'
import { DOWN, FIRE, LEFT, ofType, play, playUntil, protect, RIGHT, scenario, UP } from './scenario.js'

const FLOOR = `
  #######V####
  #.@.c.k....#
  ############`

function atLock(options) {
  const run = protect(scenario(FLOOR, options))
  playUntil(run, 'vault-reached', RIGHT, RIGHT)
  play(run, 46)
  return run
}

function atOffer(options) {
  const run = atLock(options)
  playUntil(run, 'upgrade-offered', choose(run.lock.state.puzzle.answer))
  return run
}

test('the vault and a coloured door open only to their keys, and the guide leads to each in turn', () => {
  const run = protect(
    scenario(`
    ###V#######
    #r.@..R..k#
    #.....R...#
    ###########`),
  )
  play(run, 1)
  expect(run.state.guide).toMatchObject({ goal: 'red-key', heading: { dx: -1, dy: 0 } })
  expect(ofType([...play(run, 20, UP), ...play(run, 60, RIGHT)], 'door-refused')).toHaveLength(2)
  playUntil(run, 'picked-up', LEFT)
  expect(run.state.guide).toMatchObject({ goal: 'key', heading: { dx: 1, dy: 0 } })
  playUntil(run, 'door-opened', RIGHT)
  expect(run.state.floor.data).not.toContain(TILE.redDoor)
  playUntil(run, 'picked-up', RIGHT)
  expect(run.state).toMatchObject({ keys: ['key'], guide: { goal: 'vault' }, hint: 'vault' })
  playUntil(run, 'vault-reached', LEFT)
})

test('a floor ends with the lock, the sheet and its grade, and an upgrade', () => {
  const run = atLock()
  const { points } = playUntil(run, 'lock-cracked', choose(run.lock.state.puzzle.answer))
  const { grade } = playUntil(run, 'tally-grade')
  const sheet = run.tally.sheet.result
  expect(sheet.grade).toBe(grade)
  expect(sheet.lines.map(({ id, percent }) => [id, percent])).toEqual([
    ['time', null],
    ['accuracy', 0],
    ['loot', 100],
    ['unhurt', 100],
  ])
  expect(run.scores).toEqual([20 + 250 + points + sheet.total])
  expect(points / run.scores[0]).toBeCloseTo(0.23, 1)

  playUntil(run, 'upgrade-offered')
  const { choices } = run.state.offer
  expect(playUntil(run, 'floor-started', choose(2))).toMatchObject({ floor: 2, kind: 'servers' })
  expect(run.state.upgrades).toEqual([choices[2]])
})

test('a wrong word brings the Warden early to the next floor', () => {
  const seconds = [0, 1].map((miss) => {
    const run = atLock()
    playUntil(run, 'upgrade-offered', choose((run.lock.state.puzzle.answer + miss) % 5))
    playUntil(run, 'floor-started', choose(0))
    return run.state.wardenSeconds
  })
  expect(seconds[1] / seconds[0]).toBeLessThan(0.8)
})

test('the lockpick shows a letter more and pays more', () => {
  const [bare, picked] = [[], ['lockpick']].map((upgrades) => atLock({ upgrades, floor: 2 }).lock)
  expect(picked.clue.replaceAll('*', '').length).toBe(bare.clue.replaceAll('*', '').length + 1)
  expect(picked.state.pointsPerSecond / bare.state.pointsPerSecond).toBeCloseTo(1.5, 0)
})

test('on a fourth floor the vault leads to the arena', () => {
  expect(atLock({ floor: 4 }).state).toMatchObject({
    stage: 'floor',
    floor: { arena: true },
    boss: { pose: 'arriving' },
    guide: null,
    keys: [],
  })
})

test('the player with more kills gets the bonus', () => {
  const run = atLock({ players: 2 })
  run.kills.record(1, 'drone')
  expect(playUntil(run, 'tally-bonus', choose(run.lock.state.puzzle.answer)).player).toBe(1)
  expect(run.state.earnings.map(({ bonus }) => bonus)).toEqual([0, 1000])
})

test('a partner who is out of lives comes back with a life won between floors, and nothing blows up', () => {
  const [upgrade] = atOffer({ floor: 5 }).state.offer.choices
  const run = scenario(FLOOR, { players: 2, floor: 5, upgrades: [upgrade, upgrade, upgrade] })
  run.lives.start(1)
  run.state.players[1].pose = 'down'
  playUntil(run, 'vault-reached', RIGHT)
  playUntil(run, 'upgrade-offered')
  const events = play(run, 30, choose(0))
  expect(ofType(events, 'player-spawned')).toMatchObject([{ player: 1 }])
  expect(ofType(events, 'blast')).toEqual([])
})

test('the bonus is paid once to one who quits in the tally', () => {
  for (const ticks of [100, 150, 200, 330]) {
    const run = atLock({ players: 2 })
    run.kills.record(1, 'drone')
    play(run, ticks, choose(run.lock.state.puzzle.answer))
    play(run, 400, QUIT)
    expect(run.state.earnings.map(({ bonus }) => bonus)).toEqual([0, 1000])
  }
})

describe('the offer', () => {
  test('ignores a held or mashed trigger, and a stick that moves under it', () => {
    const run = atOffer()
    play(run, 100, FIRE)
    for (let press = 0; press < 50; press++)
      for (const input of [IDLE, FIRE, steer(1, 0, true)]) play(run, 2, input)
    play(run, 5, choose(4))
    expect(run.state.offer).toMatchObject({ cursor: null, taken: null })
  })

  test('is taken by stick and fire, from either player, once', () => {
    const run = atOffer({ players: 2 })
    const { choices } = run.state.offer
    play(run, 30)
    play(run, 5, DOWN)
    play(run, 5, IDLE, RIGHT)
    expect(ofType(play(run, 5, FIRE, choose(0)), 'upgrade-taken')).toMatchObject([{ upgrade: choices[1] }])
  })

  test('gives a life for an upgrade that can go no higher', () => {
    const [upgrade] = atOffer({ floor: 5 }).state.offer.choices
    const run = atOffer({ floor: 5, upgrades: [upgrade, upgrade, upgrade] })
    playUntil(run, 'upgrade-taken', choose(0))
    expect(run.state).toMatchObject({ lives: 5, upgrades: { length: 3 } })
  })
})

test('quitting in the tally still pays the sheet, once', () => {
  const whole = atOffer().scores
  for (const ticks of [100, 220, 330]) {
    const run = atLock()
    play(run, ticks, choose(run.lock.state.puzzle.answer))
    expect(run.state.stage).toBe('tally')
    play(run, 400, QUIT)
    expect(run.state.stage).toBe('done')
    expect(run.scores).toEqual(whole)
  }
})

test('a run may be continued once, from its floor and upgrades and a score of 0', () => {
  const first = new HeistRun({ seed: 'again', players: 1, player: 'ada' })
  expect(first.continuation).toBeNull()
  Object.assign(first.state, { wave: 3, upgrades: ['boots', 'blast'] })
  play(first, 1, QUIT)
  const second = new HeistRun(first.continuation)
  expect(second.state).toMatchObject({
    wave: 3,
    upgrades: ['boots', 'blast'],
    lives: 4,
    floor: { kind: 'tunnels' },
  })
  expect([second.scores, second.options.player]).toEqual([[0], 'ada'])
  play(second, 1, QUIT)
  expect(second.continuation).toBeNull()
})
