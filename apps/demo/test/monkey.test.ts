import { Pilot, sidePassed, steer, TILE_SIZE } from '@retro/rules'
import { Random } from '@retro/seeded-maze'
import { expect, test } from 'vitest'
import { TitleScreen } from '../src/title/title-screen.js'
import { Cabinet, profile } from './cabinet.js'

const TICKS = 550_000
const LONGEST_STAY = 3 * 60 * 60
const PILOT_TICKS = 8000
const ACTIONS = ['up', 'down', 'left', 'right', 'fire', 'fire', 'start', 'pause', 'back', 'tap', 'unplugged']
const PRESSES = [
  ...ACTIONS.map((action) => ({ action })),
  ...['Digit1', 'Digit2', 'Digit5', 'KeyC', 'Backspace'].map((code) => ({ code })),
  ...['a', ' ', '😀', '<', 'ß'].map((char) => ({ char })),
  { seek: 1 },
]

const isOutside = (player, { floor }) =>
  floor
    ? player.x < 0 ||
      player.y < 0 ||
      player.x > floor.width * TILE_SIZE ||
      player.y > floor.height * TILE_SIZE
    : sidePassed(player, 0)

test.each([
  ['classic', 'lock'],
  ['heist', 'play'],
])(
  'random input from %s never throws, puts a player outside or sticks on a screen',
  async (mode, ownScreen) => {
    const random = new Random('monkey')
    const cabinet = await Cabinet.open(profile(), 'monkey', mode)
    cabinet.app.services.newSeed = () => `${random.int(1e6)}`
    let pilot = new Pilot()
    const visited = new Set()
    let inputs = []
    let here = { screen: null, screenName: '', since: 0 }

    for (let tick = 0; tick < TICKS; tick++) {
      const { screen, screenName } = cabinet
      if (screen !== here.screen || screenName !== here.screenName) here = { screen, screenName, since: tick }
      if (tick === here.since) pilot = new Pilot()
      visited.add(screenName)
      if (tick - here.since > LONGEST_STAY + PILOT_TICKS)
        expect.fail(`stuck on ${screenName} at tick ${tick}`)
      for (const player of screen.run?.state.players ?? []) {
        const isWhole = Number.isInteger(player.x) && Number.isInteger(player.y)
        if (!isWhole || isOutside(player, screen.run.state))
          expect.fail(`a player is at ${player.x}, ${player.y} at tick ${tick}`)
      }

      if (random.chance(0.05))
        inputs = [0, 1].map(() => steer(random.between(-1, 1), random.between(-1, 1), random.chance(0.3)))
      // Chance alone seldom gets through three rooms, so the pilot takes a turn now and then.
      const isPiloted = screenName === 'play' && tick % 50_000 < PILOT_TICKS
      if (isPiloted) inputs[0] = pilot.next(screen.run)
      const presses = random.chance(screenName === 'play' || screen instanceof TitleScreen ? 0.003 : 0.05)
        ? random.sample(PRESSES, random.between(1, 2))
        : []
      if (presses.length > 0 && screen.menu && random.chance(0.5))
        presses[0] = { item: random.pick(screen.menu.items).id, action: 'fire' }
      cabinet.tick(isPiloted ? [] : presses, inputs)
      if (tick % 200 === 0) await new Promise(setImmediate)
      cabinet.sounds.length = 0
    }
    const screens = `code confirm demo lists name paused play replay scores settings tally title ${ownScreen}`
    expect([...visited]).toEqual(expect.arrayContaining(screens.split(' ')))
  },
)
