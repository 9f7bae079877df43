import { describe, expect, test } from 'vitest'
import { planArena } from '../../src/heist/floors/arena.js'
import { enterFloor } from '../../src/heist/stages.js'
import { HEIST_ROBOTS, HeistRun, SUBPIXELS, steer } from '../../src/index.js'
import { DOWN, FIRE, LEFT, ofType, play, playUntil, protect, RIGHT, scenario, tiles, UP } from './scenario.js'

const duel = (mark, options) =>
  scenario(
    `
    ############
    #..........#
    #..........#
    #@.....${mark}...#
    #..........#
    #..........#
    ############`,
    options,
  )

test.each([...'DSGLHTBP'])(
  'robot %s winds up for its full time, and then kills a player who stands still',
  (mark) => {
    const run = duel(mark)
    const { kind } = playUntil(run, 'robot-wound-up')
    const began = run.state.tick
    play(run, 11)
    expect(run.state.robots[0].windUp).toBeCloseTo(11 / HEIST_ROBOTS[kind].windUp)
    playUntil(run, 'robot-attacked')
    expect(run.state.tick - began).toBe(HEIST_ROBOTS[kind].windUp)
    playUntil(run, 'player-died')
    expect(run.state.tick - began).toBeLessThan(400)
  },
)

test("a step aside at the end of a lancer's wind-up is enough", () => {
  const run = duel('L')
  playUntil(run, 'robot-wound-up')
  play(run, 40)
  const events = [...play(run, 14, DOWN), ...play(run, 60)]
  expect(ofType(events, 'robot-attacked')).toHaveLength(1)
  expect(run.state.lives).toBe(4)
})

test('a turret neither wakes nor fires at a player behind a crate', () => {
  const run = scenario(`
    ########
    #@x...T#
    ########`)
  expect(play(run, 300).filter(({ type }) => type.startsWith('robot'))).toEqual([])
  playUntil(run, 'crate-broken', FIRE)
  expect(playUntil(run, 'robot-attacked').kind).toBe('turret')
})

test('a hunter finds its way round a wall that stops a drone', () => {
  const lives = [...'HD'].map((mark) => {
    const run = scenario(`
      #########
      #@.#..${mark}.#
      #..#....#
      #..####.#
      #..####.#
      #.......#
      #########`)
    run.state.robots[0].pose = 'stand'
    play(run, 400)
    return run.state.lives
  })
  expect(lives).toEqual([3, 4])
})

test("a bulwark's shield turns shots, until it has lunged", () => {
  const run = protect(duel('B'))
  playUntil(run, 'robot-wound-up')
  const guarded = play(run, 30, FIRE)
  expect(ofType(guarded, 'shot-blocked').length).toBeGreaterThan(1)
  expect(ofType(guarded, 'robot-hurt')).toEqual([])
  Object.assign(run.state.robots[0], { pose: 'rest', timer: 60 })
  expect(ofType(play(run, 50, FIRE), 'robot-killed')).toHaveLength(1)
})

test('a splitter breaks into three shards', () => {
  const run = duel('P')
  playUntil(run, 'robot-killed', FIRE)
  expect(run.state.robots).toMatchObject(Array(3).fill({ kind: 'shard', pose: 'waking' }))
})

describe('at the far end of a duct', () => {
  const ducts = (mark) =>
    scenario(`
      ${'#'.repeat(50)}
      .@.....${mark}..${'#'.repeat(30)}..........
      ${'#'.repeat(50)}`)

  test('a robot that was left winding up starts again', () => {
    const run = ducts('L')
    playUntil(run, 'robot-wound-up')
    play(run, 40)
    playUntil(run, 'player-warped', LEFT)
    playUntil(run, 'player-warped', RIGHT)
    const back = run.state.tick
    playUntil(run, 'robot-attacked')
    expect(run.state.tick - back).toBeGreaterThanOrEqual(HEIST_ROBOTS.lancer.windUp)
  })

  test('a robot that stands in its mouth leaves time to step away', () => {
    const run = ducts('D')
    playUntil(run, 'player-warped', LEFT)
    Object.assign(run.state.robots[0], { x: 16 * SUBPIXELS, pose: 'stand', timer: 10 })
    playUntil(run, 'player-warped', RIGHT)
    play(run, 15, RIGHT)
    expect(run.state.lives).toBe(4)
  })
})

describe('the Warden', () => {
  const EMPTY = `
    ###V#######
    #.........#
    #@......k.#
    ###########`

  test('is announced, and ends the game of one who stays and shoots at it', () => {
    const run = scenario(EMPTY, { upgrades: ['rapid', 'spread', 'shield', 'rear'], floor: 5 })
    run.wardenClock.reset(5000)
    expect(ofType(play(run, 300), 'warden-warning')).toHaveLength(3)
    expect(run.state).toMatchObject({ warden: { enteredAt: run.state.tick }, wardenSeconds: null })
    playUntil(run, 'game-over', steer(0, 1, true))
  })

  test('catches one who goes to and fro through a duct', () => {
    const run = scenario(`
      ##############################
      ..@.........#######...........
      ##############################`)
    run.wardenClock.reset(1000)
    while (!run.state.over && run.state.tick < 7200)
      play(run, 1, tiles(run.state.players[0].x) < 15 ? LEFT : RIGHT)
    expect(run.state.over).toBe(true)
  })

  test.each([
    ['arrives', 'warden-entered'],
    ['is thrown back by a shield', 'shield-broken'],
  ])('keeps clear of a partner as it %s', (_, moment) => {
    for (let behind = 0; behind <= 216; behind += 12) {
      const run = scenario(
        `
        ##V${'#'.repeat(27)}
        #.....@${'.'.repeat(22)}#
        ${'#'.repeat(30)}`,
        { players: 2, upgrades: ['shield'], floor: 2 },
      )
      const [leader, partner] = run.state.players
      partner.x = leader.x + behind * SUBPIXELS
      run.wardenClock.reset(100)
      playUntil(run, 'warden-entered')
      if (moment === 'shield-broken') {
        Object.assign(run.state.warden, { x: leader.x + 8 * SUBPIXELS, y: leader.y })
        playUntil(run, moment)
      }
      const { x, y } = run.state.warden
      expect(tiles(Math.hypot(x - partner.x, y - partner.y))).toBeGreaterThan(5)
    }
  })

  test.each([
    [[], 0],
    [['jammer'], 6],
  ])('with %j comes %i seconds after the key is taken', (upgrades, seconds) => {
    const run = scenario(EMPTY, { upgrades, floor: 2 })
    playUntil(run, 'picked-up', RIGHT)
    expect(run.state.wardenSeconds ?? 0).toBe(seconds)
    expect(run.state.warden !== null).toBe(seconds === 0)
  })
})

describe('the boss', () => {
  function arena() {
    const run = new HeistRun({ seed: 'boss', players: 1, continued: { floor: 4, upgrades: [] } })
    enterFloor(run, planArena('archive'))
    return protect(run)
  }

  test('signals each attack, changes twice, and leaves the key', () => {
    const run = arena()
    const events = []
    while (run.state.boss) {
      const [{ x, y }] = run.state.players
      events.push(
        ...play(run, 1, steer(run.state.boss.x - x, run.state.boss.y - y, run.state.tick % 14 === 0)),
      )
    }
    let signalled = null
    for (const { type, attack } of events) {
      if (type === 'boss-wound-up') signalled = attack
      if (type === 'boss-attacked') expect(attack).toBe(signalled)
    }
    expect(new Set(ofType(events, 'boss-attacked').map(({ attack }) => attack)).size).toBe(5)
    expect(ofType(events, 'boss-changed').map(({ phase }) => phase)).toEqual([2, 3])
    expect(run.state.earnings[0]).toMatchObject({ warden: 5000, robots: 0 })
    expect(run.state).toMatchObject({ robots: [], guide: { goal: 'key' } })
  })

  test('once beaten, comes back for one who stays in its room', () => {
    const run = new HeistRun({ seed: 'boss', players: 1, continued: { floor: 4, upgrades: [] } })
    enterFloor(run, planArena('archive'))
    Object.assign(run.state.boss, { phase: 3, health: 1 })
    play(run, 1, UP)
    playUntil(run, 'boss-beaten', FIRE)
    expect(run.state.wardenSeconds).toBeNull()
    playUntil(run, 'boss-burst')
    expect(run.state.wardenSeconds).toBe(30)
    playUntil(run, 'warden-entered')
    playUntil(run, 'game-over')
  })

  test('cannot be hurt as it arrives', () => {
    const run = arena()
    play(run, 1, UP)
    expect(ofType(play(run, 100, FIRE), 'shot-blocked').length).toBeGreaterThan(5)
    expect(run.state.boss.health).toBe(run.state.boss.maxHealth)
  })

  test('calls in only so many robots, and in the end gives chase', () => {
    const run = arena()
    Object.assign(run.state.boss, { phase: 2 })
    play(run, 120 * 60)
    expect(run.state.robots.length).toBe(6)
    while (run.state.boss.pose !== 'wind-up' || run.state.tick < 150 * 60) play(run, 1)
    expect(Math.abs(tiles(run.state.boss.y - run.state.players[0].y))).toBeLessThan(1)
  })
})
