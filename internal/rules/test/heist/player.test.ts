import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { hasRoom } from '../../src/heist/floors/grid.js'
import { SUBPIXELS, steer, TILE_SIZE } from '../../src/index.js'
import { DOWN, FIRE, LEFT, ofType, play, playUntil, RIGHT, scenario, tiles, UP } from './scenario.js'

const HALL = `
  ##########
  #........#
  #.@......#
  #........#
  #........#
  #........#
  ##########`

function travel(run, ticks, input) {
  const { x, y } = run.state.players[0]
  play(run, ticks, input)
  return { x: (run.state.players[0].x - x) / SUBPIXELS, y: (run.state.players[0].y - y) / SUBPIXELS }
}

describe('walking', () => {
  test('is a pixel and a half a tick, straight or diagonally', () => {
    expect(travel(scenario(HALL), 20, RIGHT)).toEqual({ x: 30, y: 0 })
    const { x, y } = travel(scenario(HALL), 20, steer(1, 1))
    expect(Math.hypot(x, y)).toBeCloseTo(30, 0)
  })

  test('slides along a wall at full speed, unharmed', () => {
    const run = scenario(HALL)
    play(run, 30, UP)
    expect(travel(run, 20, steer(1, -1))).toEqual({ x: 30, y: 0 })
    expect(run.state.lives).toBe(4)
  })

  test.each([-7, -4, 4, 7])('goes through a doorway that it misses by %i ticks of walking', (ticks) => {
    const run = scenario(`
      #######
      #..#..#
      #.@...#
      #..#..#
      #######`)
    play(run, Math.abs(ticks), ticks < 0 ? UP : DOWN)
    play(run, 50, RIGHT)
    expect(tiles(run.state.players[0].x)).toBeGreaterThan(5)
  })

  test('never enters anything solid', () => {
    const stick = fc.integer({ min: -1, max: 1 })
    const run = scenario(
      `
      ########
      #..o...#
      #.@..#.#
      ##..x..#
      #..#...#
      ########`,
      { upgrades: ['boots', 'boots', 'boots'], floor: 4 },
    )
    const start = run.snapshot()
    fc.assert(
      fc.property(
        fc.array(fc.tuple(stick, stick, fc.integer({ min: 1, max: 25 })), { minLength: 10 }),
        (moves) => {
          run.restore(start)
          for (const [dx, dy, ticks] of moves) {
            play(run, ticks, steer(dx, dy))
            const [{ x, y }] = run.state.players
            expect(hasRoom(run.state.floor, x, y) && Number.isInteger(x) && Number.isInteger(y)).toBe(true)
          }
        },
      ),
      { seed: 1, numRuns: 50 },
    )
  })

  test('a wall that sparks kills one who pushes it, but not one who walks along it', () => {
    const run = scenario(`
      ####%%%###
      #@.......#
      ##########`)
    play(run, 5, UP)
    expect(ofType(play(run, 40, RIGHT), 'player-died')).toEqual([])
    expect(ofType(play(run, 1, UP), 'player-died')).toHaveLength(1)
  })

  test('a duct leads to the other side, and the camera goes too', () => {
    const run = scenario(`
      ##############################
      ..@.........#######...........
      ##############################`)
    const { at } = playUntil(run, 'player-warped', LEFT)
    expect(tiles(at.x)).toBe(29)
    expect(tiles(run.state.camera.x)).toBe(14)
  })

  test('a beam warns, and kills only while it is on', () => {
    const x = 2.5 * TILE_SIZE
    const laser = { from: { x, y: TILE_SIZE }, to: { x, y: 6 * TILE_SIZE }, group: 1, phase: 'off' }
    const run = scenario(HALL, {
      lasers: [{ ...laser, from: { ...laser.from, x: 2 * x }, to: { ...laser.to, x: 2 * x } }],
    })
    play(run, 27, RIGHT)
    const events = play(run, 200).filter(({ type }) => type === 'lasers-changed' || type === 'player-died')
    expect(events.map((event) => event.phase ?? event.type).slice(0, 3)).toEqual([
      'warning',
      'on',
      'player-died',
    ])
  })
})

describe('the gun', () => {
  test('turns with the press, and keeps its aim while fire is held', () => {
    const run = scenario(HALL)
    play(run, 1, steer(0, 1, true))
    const events = play(run, 60, steer(1, 0, true))
    expect(ofType(events, 'gun-fired').map(({ heading }) => heading)).toEqual(Array(5).fill({ dx: 0, dy: 1 }))
    expect(tiles(run.state.players[0].x)).toBeGreaterThan(8)
  })

  test('fires no faster when it is tapped', () => {
    const run = scenario(HALL)
    const tapped = Array.from({ length: 60 }, () => [...play(run, 1, FIRE), ...play(run, 1)]).flat()
    expect(ofType(tapped, 'gun-fired').length).toBeLessThanOrEqual(
      ofType(play(scenario(HALL), 120, FIRE), 'gun-fired').length,
    )
  })

  test.each([
    ['a little off its line', '#........T#', 1],
    ['far off it', '#...T.....#', 0],
  ])('and a robot %s', (_, row, hits) => {
    const run = scenario(`
      ###########
      #@........#
      #.........#
      ${row}
      ###########`)
    play(run, 1, FIRE)
    expect(ofType(play(run, 40), 'robot-hurt')).toHaveLength(hits)
  })

  test('breaks a crate, which drops what it holds', () => {
    const run = scenario(`
      #######
      #@..x.#
      #######`)
    run.state.floor.stashes[20] = 'gem'
    playUntil(run, 'crate-broken', FIRE)
    expect(playUntil(run, 'picked-up', RIGHT)).toMatchObject({ kind: 'gem', points: 150 })
  })

  test('sets off a chain of barrels, which kills robots and spares the player', () => {
    const run = scenario(`
      #########
      #@!.!#T.#
      #########`)
    const events = play(run, 5, FIRE)
    expect(ofType(events, 'blast')).toHaveLength(2)
    expect(ofType(events, 'robot-killed')).toMatchObject([{ kind: 'turret', by: 0 }])
    expect(run.state.lives).toBe(4)
  })

  test('quick kills multiply, and a pause ends the combo', () => {
    const run = scenario(`
      ##############
      #@.....DDDD..#
      ##############`)
    expect(ofType(play(run, 70, FIRE), 'robot-killed').map(({ points }) => points)).toEqual([
      50, 50, 100, 100,
    ])
    expect(run.state.combo).toMatchObject({ hits: 4, multiplier: 2 })
    expect(playUntil(run, 'combo-ended').hits).toBe(4)
    expect(run.state.combo).toEqual({ hits: 0, multiplier: 1, left: 0 })
    expect(run.scores).toEqual([300])
  })
})

test('a hit costs a life, and the player comes back protected where they fell, until none is left', () => {
  const run = scenario(`
    ########
    #@....T#
    ########`)
  const { at } = playUntil(run, 'player-died')
  expect(run.state).toMatchObject({ lives: 3, players: [{ pose: 'down' }] })
  playUntil(run, 'player-spawned')
  expect(run.state.players[0]).toMatchObject({ ...at, pose: 'stand', protected: true })
  expect(ofType(play(run, 140), 'player-died')).toEqual([])
  playUntil(run, 'game-over')
  play(run, 300)
  expect(run.state).toMatchObject({ lives: 0, over: true, stage: 'done' })
})

describe('two players', () => {
  const LONG = `
    ${'#'.repeat(60)}
    #${'.'.repeat(28)}@${'.'.repeat(29)}#
    ${'#'.repeat(60)}`

  test('stay on one screen, and one who keeps going fetches the other', () => {
    const run = scenario(LONG, { players: 2 })
    for (let tick = 0; tick < 700; tick++) {
      play(run, 1, LEFT, tick < 200 ? RIGHT : undefined)
      for (const { x } of run.state.players)
        expect(Math.abs(tiles(x - run.state.camera.x) - 8)).toBeLessThan(8)
    }
    expect(tiles(run.state.players[0].x)).toBeLessThan(2)
  })

  test('share their lives, and one comes back beside the other', () => {
    const run = scenario(
      `
      ###%#######
      #...@.....#
      ###########`,
      { players: 2 },
    )
    play(run, 3, LEFT)
    expect(playUntil(run, 'player-died', UP, RIGHT).player).toBe(0)
    expect(run.state.lives).toBe(5)
    play(run, 55, undefined, RIGHT)
    playUntil(run, 'player-spawned')
    const [first, second] = run.state.players
    expect(first.x).toBe(second.x)
  })
})
